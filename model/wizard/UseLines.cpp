#include "model/wizard/UseLines.h"

#include "model/core/Secrets.h"
#include "model/core/ShellWords.h"
#include "model/export/ShellSyntax.h"
#include "model/planning/SiteSteps.h"

namespace gpusmith {

QString runLine(const QString &program, const Configuration &configuration)
{
    const Step step{.action = Step::Run{QStringList{program} + configuration.inputs.recipe.exampleArguments},
                    .environment = configuration.runEnvironment};
    return ShellSyntax().words(step).join(u' ');
}

QStringList entryLines(const Configuration &configuration)
{
    const Site &site = configuration.inputs.choices.site;
    QStringList lines;
    if (site.slurm)
        lines << shellJoin(QStringList{"srun"}
                           + placementArguments(site, configuration.inputs.machine.cluster.partitions)
                           + QStringList{"--time=60", "--pty", "bash"});
    for (const QString &line : site.setupLines)
        lines << withoutSecretValues(line);
    if (!site.modules.isEmpty())
        lines << shellJoin(QStringList{"module", "load"} + site.modules);
    for (const QString &spec : site.spackSpecs)
        lines << shellJoin({"spack", "load", "--first", spec});
    if (!site.container.isEmpty()) {
        const Container container = containerOf(configuration);
        lines << shellJoin(container.command(true) + QStringList{"env", "HOME=" + container.home(), "bash"});
    }
    return lines;
}

} // namespace gpusmith
