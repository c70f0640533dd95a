#include "model/resolve/Resources.h"

#include "model/configuration/Estimate.h"
#include "model/core/TextValues.h"

namespace gpusmith {

namespace {

constexpr qint64 overheadMib = 2048;

/// One GPU's share of the node, so that the job does not wait for the whole of it.
QStringList defaultAllocation(const Inputs &inputs)
{
    constexpr int usualCpus = 8;
    constexpr int mostCpus = 32;
    const Site &site = inputs.choices.site;
    const Partition partition = choosePartition(site, inputs.machine.cluster.partitions)
                                    .value_or(Partition{.cpusPerNode = usualCpus});
    const int share = std::max(partition.cpusPerNode / std::max(partition.gpusPerNode, 1),
                               std::min(partition.cpusPerNode, usualCpus));
    int cpus = std::clamp(
        inputs.choices.jobs > 0 ? std::min(inputs.choices.jobs, std::max(partition.cpusPerNode, 1)) : share,
        1, mostCpus);

    QStringList arguments;
    if (const std::optional<QString> named = sbatchValue(site, "cpus-per-task", u'c'))
        cpus = std::max(named->toInt(), 1);
    else
        arguments << "--cpus-per-task=" + QString::number(cpus);
    if (!sbatchValue(site, "mem") && !sbatchValue(site, "mem-per-cpu") && !sbatchValue(site, "mem-per-gpu")) {
        const qint64 wanted = inputs.choices.memoryMib > 0
                                  ? inputs.choices.memoryMib
                                  : cpus * inputs.recipe.memoryPerJobMib + overheadMib;
        arguments << "--mem="
                         + QString::number(partition.memoryMib > 0 ? std::min(wanted, partition.memoryMib)
                                                                   : wanted)
                         + u'M';
    }
    return arguments;
}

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

QString defaultTime(const Configuration &configuration)
{
    constexpr qint64 minutesIfUnknown = 120;
    constexpr qint64 spareMinutes = 15;
    const Inputs &inputs = configuration.inputs;
    const qint64 seconds = configuration.estimate.mostSeconds;
    const qint64 wanted = seconds > 0 ? seconds * 3 / 2 / 60 + spareMinutes : minutesIfUnknown;
    const qint64 limit = choosePartition(inputs.choices.site, inputs.machine.cluster.partitions)
                             .value_or(Partition())
                             .limitMinutes;
    return "--time=" + QString::number(limit > 0 ? std::min(wanted, limit) : wanted);
}

} // namespace

qint64 requestedMemoryMib(const QStringList &sbatchArguments)
{
    const Site request{.sbatchArguments = sbatchArguments};
    const auto mib = [&](const QString &flag) {
        const QString value = sbatchValue(request, flag).value_or(QString());
        return parseSize(value).value_or(value.toLongLong());
    };
    return std::max(
        {mib("mem"), mib("mem-per-gpu"),
         mib("mem-per-cpu") * sbatchValue(request, "cpus-per-task", u'c').value_or(QString()).toInt()});
}

void chooseResources(Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const Choices &choices = inputs.choices;
    QStringList &request = configuration.sbatchArguments;
    request = placementArguments(choices.site, inputs.machine.cluster.partitions) + defaultAllocation(inputs)
              + sbatchWords(choices.site);
    request.removeDuplicates();
    if (inputs.machine.cluster.partitions.isEmpty() && !configuration.target.uses(Backend::Cpu)
        && request.filter("gpu").isEmpty())
        request << "--gpus-per-node=1";

    Capacity capacity = inputs.machine.capacity;
    if (choices.site.slurm) {
        capacity = {
            .cores =
                sbatchValue({.sbatchArguments = request}, "cpus-per-task", u'c').value_or(QString()).toInt(),
            .availableMemoryMib = requestedMemoryMib(request)};
    }
    configuration.cores = std::max(choices.jobs > 0 ? choices.jobs : capacity.cores, 1);
    if (inputs.jobLimit > 0)
        configuration.cores = std::min(configuration.cores, inputs.jobLimit);
    configuration.memoryMib = memoryBudget(capacity);
    if (choices.memoryMib > 0
        && (choices.memoryMib < configuration.memoryMib || configuration.memoryMib <= 0))
        configuration.memoryMib = choices.memoryMib;

    configuration.costs = expectedCosts(inputs.costs, configuration.target);
    configuration.jobs = safeJobs(configuration);

    configuration.estimate = estimate(configuration);
    if (!sbatchValue(choices.site, "time", u't'))
        request << defaultTime(configuration);
}

} // namespace gpusmith
