#include "model/configuration/Estimate.h"

#include "model/core/TextValues.h"

namespace gpusmith {

namespace {

Text roughly(qint64 seconds)
{
    if (seconds < 90)
        return Text::tr("%1 s").arg(std::max<qint64>((seconds + 2) / 5 * 5, 5));
    if (const qint64 tens = (seconds + 5) / 10; seconds < 300 && tens % 6 != 0)
        return Text::tr("%1 %2").arg(Text::tr("%1 min").arg(tens / 6), Text::tr("%1 s").arg(tens % 6 * 10));
    if (seconds < 6000)
        return Text::tr("%1 min").arg((seconds + 30) / 60);
    return Text::tr("%1 h").arg(QString::number(double(seconds) / 3600, 'f', 1));
}

Estimate fromCosts(const Configuration &configuration)
{
    const int jobs = configuration.pacedJobs();
    double work = 0;
    double deviceWork = 0;
    double longest = 0;
    double mibSeconds = 0;
    QList<qint64> peaks;
    for (const auto &[step, cost] : configuration.costs.steps.asKeyValueRange()) {
        work += cost.seconds;
        deviceWork += isDeviceCode(step) ? cost.seconds : 0;
        longest = std::max(longest, cost.seconds);
        mibSeconds += cost.seconds * double(cost.peakMib);
        peaks << cost.peakMib;
    }
    std::ranges::sort(peaks, std::greater());
    const qint64 peak = std::ranges::fold_left(peaks.mid(0, jobs), qint64(0), std::plus());
    const double seconds =
        std::max({work / jobs, longest, mibSeconds / double(std::max<qint64>(configuration.memoryMib, 1))});
    return {.leastSeconds = qint64(seconds),
            .mostSeconds = qint64(seconds * 1.15) + 1,
            .secondsPerArchitecture =
                qint64(deviceWork / jobs / std::max(configuration.costs.architectures, 1)),
            .peakMib = std::max(peaks.first(), std::min(peak, configuration.memoryMib)),
            .diskMib = configuration.costs.diskMib,
            .isMeasured = true};
}

} // namespace

BuildCosts expectedCosts(const ProjectCosts &earlier, const Target &target)
{
    if (earlier.contains(target.folderName()))
        return earlier.value(target.folderName());
    const int architectures = int(target.architectures.size());
    for (const auto &[variant, costs] : earlier.asKeyValueRange()) {
        if (!variant.startsWith(backendIds(target.backends).join(u'-')) || costs.architectures == 0)
            continue;
        BuildCosts scaled = costs;
        scaled.architectures = architectures;
        for (auto [step, cost] : scaled.steps.asKeyValueRange())
            cost.seconds *= isDeviceCode(step) ? double(architectures) / costs.architectures : 1;
        return scaled;
    }
    return {};
}

Estimate estimate(const Configuration &configuration)
{
    if (configuration.costs.isWhole && !configuration.costs.steps.isEmpty())
        return fromCosts(configuration);
    const Recipe &recipe = configuration.inputs.recipe;
    const qint64 minutes =
        recipe.coreMinutes + recipe.coreMinutesPerArchitecture * configuration.target.architectures.size();
    // Cores differ by a factor of two either way, and memory may allow only the safe number of jobs.
    return {.leastSeconds = minutes * 60 / configuration.cores / 2,
            .mostSeconds = minutes * 60 / configuration.jobs * 2,
            .secondsPerArchitecture = configuration.target.architectures.isEmpty()
                                          ? 0
                                          : recipe.coreMinutesPerArchitecture * 60 / configuration.cores,
            .peakMib = recipe.memoryPerJobMib * configuration.jobs,
            .diskMib = recipe.diskMib};
}

Text describeDuration(qint64 leastSeconds, qint64 mostSeconds)
{
    if (mostSeconds * 10 <= leastSeconds * 13 || roughly(leastSeconds) == roughly(mostSeconds))
        return Text::tr("about %1").arg(roughly((leastSeconds + mostSeconds) / 2));
    return Text::tr("%1 to %2").arg(roughly(leastSeconds), roughly(mostSeconds));
}

Text describe(const Estimate &estimate)
{
    const Text time = estimate.mostSeconds > 0 ? describeDuration(estimate.leastSeconds, estimate.mostSeconds)
                                               : Text::tr("unknown until it has been built once");
    Text text =
        (estimate.isMeasured
             ? Text::tr("Compile time: %1. Memory: up to %2. Disk: %3. Measured in earlier builds.")
             : Text::tr("Compile time: %1. Memory: up to %2. Disk: %3. Rough figures from the recipe."))
            .arg(time, formatSize(estimate.peakMib), formatSize(estimate.diskMib));
    if (estimate.secondsPerArchitecture == 0)
        return text;
    return Text::tr("%1 Each further architecture adds about %2.")
        .arg(text, roughly(estimate.secondsPerArchitecture));
}

} // namespace gpusmith
