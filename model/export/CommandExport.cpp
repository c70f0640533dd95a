#include "model/export/Export.h"
#include "model/export/ShellSyntax.h"

namespace gpusmith {

/// The commands that a person would type. GPUsmith's own checks and the proof are too long for one line,
/// and it configures afresh each time instead of keeping a stamp.
QString writeCommand(const Plan &plan)
{
    QStringList commands = plan.countsJobsLater() ? jobCountLines(plan) : QStringList();
    for (Step step : plan.steps) {
        if (std::holds_alternative<Step::Script>(step.action)
            || std::holds_alternative<Step::Write>(step.action))
            continue;
        if (std::ranges::all_of(step.unless, &Guard::isShortcut))
            step.unless.clear();
        const QString command = shellWords(step).join(u' ');
        const QString condition = shellCondition(step);
        commands << (condition.isEmpty() ? command : "if " + condition + "; then " + command + "; fi");
    }
    return commands.join(" && ") + u'\n';
}

} // namespace gpusmith
