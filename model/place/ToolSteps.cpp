#include "model/place/ToolSteps.h"

namespace gpusmith {

QStringList condaCommand(const Site &site, const QString &condaProgram, const QString &dataFolder)
{
    return QStringList{
               condaProgram,          "create",    "--yes",      "--prefix", toolsPrefix(site, dataFolder),
               "--override-channels", "--channel", "conda-forge"}
           + site.packages;
}

Steps toolSteps(const Site &site, const QString &condaProgram, const QString &dataFolder)
{
    const QString prefix = toolsPrefix(site, dataFolder);
    if (prefix.isEmpty())
        return {};
    const auto step = [&](const QString &id, const Text &title, const decltype(Step::action) &action) {
        return Step{.id = id,
                    .phase = Step::Phase::Provision,
                    .stage = Text::tr("Tools"),
                    .title = title,
                    .action = action,
                    .unless = {{Guard::Exists{toolsMark(prefix)}}}};
    };
    return {
        step("clear-tools", Text::tr("Remove what an interrupted installation left"),
             Step::Remove{{prefix}, true}),
        step("install-tools", Text::tr("Install the tools from conda-forge, into a folder of their own"),
             Step::Run{condaCommand(site, condaProgram, dataFolder)}),
        step("note-tools", Text::tr("Note that they are complete"), Step::Run{{"touch", toolsMark(prefix)}})};
}

} // namespace gpusmith
