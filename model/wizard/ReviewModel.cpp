#include "model/wizard/ReviewModel.h"

#include "model/configuration/Estimate.h"
#include "model/core/ShellWords.h"
#include "model/place/Place.h"
#include "model/place/SlurmRequest.h"

namespace gpusmith {

QList<Text> whatItTakes(const Configuration &configuration, bool isCommandOnly)
{
    QList<Text> lines{describe(configuration.estimate)};
    if (placeOf(configuration.inputs.choices.site)->submitter())
        return lines << Text::tr("As a Slurm job: %1").arg(shellJoin(sbatchRequest(configuration)));
    if (!configuration.additions.has(Addition::Pacing))
        return isCommandOnly ? lines : lines << Text::tr("Compilers at once: %1.").arg(configuration.jobs);

    lines << Text::tr("Compilers at once: up to %1, and fewer whenever memory runs short.")
                 .arg(configuration.pacedJobs());
    if (const int cores = configuration.inputs.machine.capacity.cores; configuration.pacedJobs() > cores)
        lines << Text::tr("That is more than this machine's cores (%1), and will be no faster.").arg(cores);
    return lines;
}

} // namespace gpusmith
