#include "model/export/Export.h"
#include "model/export/ShellSyntax.h"

namespace gpusmith {

namespace {

/// The commands that a person would type. GPUsmith's own checks and the proof are too long for one line,
/// and it configures afresh each time instead of keeping a stamp.
QString writeCommand(const Plan &plan)
{
    Steps steps = withoutScripts(plan.steps);
    steps.removeIf(
        [](const Step &step) { return step.always || std::holds_alternative<Step::Write>(step.action); });
    for (Step &step : steps) {
        if (std::ranges::all_of(step.unless, &Guard::isShortcut))
            step.unless.clear();
    }

    const ShellSyntax syntax(plan.isPortable ? plan.folders : QList<NamedFolder>());
    QStringList parts =
        siteLines(plan) + (plan.isPortable ? syntax.folderLines() + portableLines(plan) : QStringList());
    for (const Steps &group : guardedGroups(steps)) {
        QStringList commands;
        for (const Step &step : group)
            commands << syntax.statement(step).join(u' ');
        const QString condition = syntax.condition(group.first());
        parts << (condition.isEmpty() ? commands.join(" && ")
                                      : "if " + condition + "; then " + commands.join(" && ") + "; fi");
    }
    return parts.join(" && ") + u'\n';
}

} // namespace

ExportFormat makeCommandExport()
{
    return {"command", Text::tr("One command line"), "command.sh", writeCommand};
}

} // namespace gpusmith
