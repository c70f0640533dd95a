#include "model/resolve/Resources.h"

#include "model/configuration/Estimate.h"
#include "model/core/TextValues.h"
#include "model/place/Place.h"

namespace gpusmith {

namespace {

/// The most jobs that fit even if the heaviest steps meet.
int safeJobs(const Configuration &configuration)
{
    QList<qint64> peaks;
    for (const StepCost &cost : configuration.costs.steps)
        peaks << cost.peakMib;
    std::ranges::sort(peaks, std::greater());
    // Steps that were never seen may be as heavy as the recipe says, or as the heaviest so far.
    const qint64 unseenMib = std::max(configuration.inputs.recipe.memoryPerJobMib, peaks.value(0));
    int jobs = 0;
    for (qint64 mib = 0; jobs < configuration.cores; ++jobs) {
        mib += configuration.costs.isWhole ? peaks.value(jobs, unseenMib) : unseenMib;
        if (configuration.memoryMib > 0 && mib > configuration.memoryMib)
            break;
    }
    return std::max(jobs, 1);
}

Text reasonForJobs(const Configuration &configuration)
{
    if (configuration.jobs < configuration.cores)
        return Text::tr("More compilers at once might not fit into the memory.");
    if (configuration.cores == configuration.inputs.orders.jobLimit)
        return Text::tr("The build failed with more at once.");
    return configuration.inputs.choices.jobs > 0 ? asChosen() : Text::tr("One for each core.");
}

} // namespace

void chooseResources(Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const Choices &choices = inputs.choices;
    const Capacity capacity = placeOf(choices.site)->capacity(configuration);
    configuration.cores = std::max(choices.jobs > 0 ? choices.jobs : capacity.cores, 1);
    if (inputs.orders.jobLimit > 0)
        configuration.cores = std::min(configuration.cores, inputs.orders.jobLimit);
    configuration.memoryMib = memoryBudget(capacity);
    if (choices.memoryMib > 0
        && (choices.memoryMib < configuration.memoryMib || configuration.memoryMib <= 0))
        configuration.memoryMib = choices.memoryMib;

    configuration.costs = expectedCosts(inputs.costs, configuration.target);
    configuration.jobs = safeJobs(configuration);

    configuration.estimate = estimate(configuration);

    configuration.explain("memory", formatSize(configuration.memoryMib),
                          configuration.memoryMib == choices.memoryMib && choices.memoryMib > 0
                              ? asChosen()
                              : Text::tr("What is available, less a reserve."));
    configuration.explain("jobs", QString::number(configuration.jobs), reasonForJobs(configuration));
}

} // namespace gpusmith
