#include "model/checks/SiteChecks.h"

#include "model/configuration/Estimate.h"
#include "model/core/TextValues.h"

namespace gpusmith {

namespace {

Findings checkPlace(const Inputs &inputs)
{
    const Place place = inputs.machine.cluster.place;
    if (inputs.choices.site.isElsewhere())
        return {};
    if (place == Place::LoginNode || place == Place::Allocation) {
        return {
            {.cause = "login-node",
             .severity = Severity::Warning,
             .message = Text::tr(
                 "This is a login node. It is shared, and its processor and GPU may not be those of the compute nodes."),
             .fixes = {{.text = Text::tr("Build in a Slurm job"), .patch = ChoicesPatch{.slurm = true}}}}};
    }
    if (mayUseGpus(inputs) || inputs.machine.gpus.isEmpty())
        return {};
    return {
        {.cause = "gpu-not-yours",
         .severity = Severity::Warning,
         .message = Text::tr(
             "This session is in no Slurm job, so the node's GPUs may be someone else's. Nothing will run on them."),
         .fixes = {{Text::tr("If one is yours, name it (--gpu).")}}}};
}

Findings checkJob(const Configuration &configuration)
{
    const Site &site = configuration.inputs.choices.site;
    const QList<Partition> &partitions = configuration.inputs.machine.cluster.partitions;
    const std::optional<Partition> partition = choosePartition(site, partitions);
    const qint64 minutes = parseSlurmMinutes(
        sbatchValue({.sbatchArguments = configuration.sbatchArguments}, "time", u't').value_or(QString()));
    Findings findings;
    if (const Inputs &inputs = configuration.inputs;
        inputs.machine.hasUnknownTools && !inputs.machine.awaitsDownloads
        && !inputs.machine.problems.contains("site") && inputs.choices.backends.isEmpty()
        && inputs.choices.architectures.isEmpty()) {
        findings.append(
            {.cause = "native-arch-no-gpu",
             .message = Text::tr(
                 "No node has been looked at yet, so its GPU is unknown, and this build would be for the CPU."),
             .fixes = {
                 {Text::tr("Give the architecture (--arch), or run “gpusmith check” with --slurm once.")}}});
    }
    if (partition && partition->limitMinutes > 0 && minutes > partition->limitMinutes) {
        findings.append(
            {.cause = "slurm-time-limit",
             .severity = Severity::Warning,
             .message = Text::tr("The partition %1 allows %2 minutes, so a job of %3 will not start.")
                            .arg(partition->name, partition->limitMinutes, minutes),
             .fixes = {{.text = Text::tr("Ask for %1 minutes").arg(partition->limitMinutes),
                        .patch = ChoicesPatch{
                            .sbatchArguments = {"--time=" + QString::number(partition->limitMinutes)}}}}});
    } else if (const Estimate &estimate = configuration.estimate;
               minutes > 0 && minutes * 60 < (estimate.leastSeconds + estimate.mostSeconds) / 2) {
        findings.append(
            {.cause = "slurm-time-limit",
             .severity = Severity::Warning,
             .message =
                 Text::tr("The job has %1 minutes, and the build may take %2. Another job can continue it.")
                     .arg(minutes, describeDuration(estimate.leastSeconds, estimate.mostSeconds))});
    }
    return findings;
}

Findings checkImage(const Configuration &configuration, const Observations &seen)
{
    constexpr qint64 usualImageMib = 10240;
    const Inputs &inputs = configuration.inputs;
    const Site &site = inputs.choices.site;
    Findings findings;
    if (inputs.machine.awaitsDownloads) {
        findings.append(
            {.cause = "uses-network",
             .severity = Severity::Note,
             .message = Text::tr("First %1 is downloaded. The tools are checked after that.")
                            .arg(site.container.isEmpty() ? site.packages.join(u' ') : site.container)});
        const qint64 needed = inputs.recipe.image.isEmpty() ? usualImageMib : inputs.recipe.diskMib;
        if (seen.freeForImagesMib && *seen.freeForImagesMib < needed)
            findings.append({"disk-full", Severity::Warning,
                             Text::tr("Only %1 is free for the download, which may need %2.")
                                 .arg(formatSize(*seen.freeForImagesMib), formatSize(needed))});
    }
    if (inputs.recipe.image.isEmpty() || !site.container.isEmpty() || inputs.machine.platform.isContainer)
        return findings;
    const QString image = upstreamImage(inputs.recipe, inputs.checkout.ref);
    findings.append(
        {.cause = "container-recommended",
         .severity = Severity::Warning,
         .message = Text::tr("%1 is meant to be built in its development image, which has all that it needs.")
                        .arg(inputs.recipe.name),
         .fixes = {
             inputs.machine.containerRuntime.isEmpty()
                 ? Fix{Text::tr("Install Docker, Podman, Apptainer or enroot, and build in %1.").arg(image)}
                 : Fix{.text = Text::tr("Build in %1").arg(image),
                       .patch = ChoicesPatch{.container = image}}}});
    return findings;
}

} // namespace

Findings checkSite(const Configuration &configuration, const Observations &seen)
{
    const Inputs &inputs = configuration.inputs;
    return inputs.machine.problems.value("site") + checkPlace(inputs)
           + (inputs.choices.site.slurm ? checkJob(configuration) : Findings())
           + checkImage(configuration, seen);
}

} // namespace gpusmith
