#include "model/checks/ResourceChecks.h"

#include "model/core/TextValues.h"
#include "model/place/Place.h"

namespace gpusmith {

namespace {

Findings checkFolders(const Configuration &configuration, const Observations &seen)
{
    Findings findings;
    for (const auto &[folder, obstacle] : seen.unwritable.asKeyValueRange()) {
        findings.append(
            {.cause = folder == configuration.prefix ? QString("install-permission-denied")
                                                     : QString("folder-not-writable"),
             .message = folder == obstacle
                            ? Text::tr("%1 is not a folder that you can write to.").arg(folder)
                            : Text::tr("%1 cannot be made, because %2 is not a folder that you can write to.")
                                  .arg(folder, obstacle),
             .fixes = {{Text::tr("Choose a folder of your own. GPUsmith never uses sudo.")}}});
    }
    return findings;
}

Findings checkDisk(const Configuration &configuration, const Observations &seen)
{
    constexpr qint64 temporaryMibPerJob = 100;
    Findings findings;
    const qint64 needed = configuration.estimate.diskMib;
    if (!seen.wasBuiltBefore && seen.unwritable.isEmpty() && seen.freeMib && *seen.freeMib < needed) {
        findings.append(
            {.cause = "disk-full",
             .severity = Severity::Warning,
             .message = Text::tr("Only %1 is free for the build, which may need %2.")
                            .arg(formatSize(*seen.freeMib), formatSize(needed)),
             .fixes = {{Text::tr("Free some space, or choose a build folder on another disk.")}}});
    }
    if (seen.temporaryFreeMib && *seen.temporaryFreeMib < temporaryMibPerJob * configuration.cores) {
        findings.append(
            {.cause = "disk-full",
             .severity = Severity::Warning,
             .message = Text::tr("Only %1 is free in %2, where compilers keep their temporary files.")
                            .arg(formatSize(*seen.temporaryFreeMib), seen.temporaryFolder),
             .evidence = "TMPDIR"});
    }
    return findings;
}

Findings checkMemory(const Configuration &configuration)
{
    qint64 largest = configuration.costs.steps.isEmpty() ? configuration.inputs.recipe.memoryPerJobMib : 0;
    for (const StepCost &cost : configuration.costs.steps)
        largest = std::max(largest, cost.peakMib);
    if (configuration.memoryMib <= 0 || largest <= configuration.memoryMib)
        return {};
    Finding finding = placeOf(configuration.inputs.choices.site)->memoryShortage();
    finding.severity = Severity::Warning;
    finding.message = Text::tr("One compiler may need %1, and the build has %2 in all.")
                          .arg(formatSize(largest), formatSize(configuration.memoryMib));
    return {finding};
}

} // namespace

Findings checkResources(const Configuration &configuration, const Observations &seen)
{
    return checkFolders(configuration, seen) + checkDisk(configuration, seen) + checkMemory(configuration);
}

} // namespace gpusmith
