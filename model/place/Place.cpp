#include "model/place/Place.h"

#include "model/core/DataTable.h"
#include "model/core/Secrets.h"
#include "model/core/TextValues.h"
#include "model/machine/GpuCatalog.h"
#include "model/machine/Probes.h"
#include "model/place/Container.h"
#include "model/place/ContainerPlace.h"
#include "model/place/DescribedPlace.h"
#include "model/place/Opening.h"
#include "model/place/SlurmPlace.h"
#include "model/place/SlurmRequest.h"
#include "model/place/ToolSteps.h"
#include "model/run/JobExecutor.h"

#include <QRegularExpression>

namespace gpusmith {

namespace {

QString imageWithCompilers(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    if (!inputs.recipe.image.isEmpty())
        return upstreamImage(inputs.recipe, inputs.checkout.ref);
    const bool needsCuda13 =
        std::ranges::any_of(configuration.target.architectures, [](const Architecture &each) {
            return each.backend == Backend::Cuda
                   && gpuFamily(each.base).value_or(GpuFamily()).firstToolkit.startsWith("13");
        });
    static const DataTable images = DataTable::builtIn("packages").table("images");
    const QString key = needsCuda13 ? QString("cuda-13") : backendId(configuration.target.backends.first());
    return images.table(images.has(key) ? key : QString("vulkan")).string("from");
}

/// On this machine a retry costs only time, so it is automatic. A job would spend another allocation.
QList<Fix> retryWithFewerJobs(const Finding &finding, const Configuration &configuration)
{
    QList<Fix> fixes = fewerJobs(finding, configuration);
    for (Fix &fix : fixes)
        fix.needsNoAsking = true;
    return fixes;
}

Findings recommendImage(const Inputs &inputs)
{
    if (inputs.recipe.image.isEmpty() || !inputs.choices.site.container.isEmpty()
        || inputs.machine.platform.isContainer)
        return {};
    const QString image = upstreamImage(inputs.recipe, inputs.checkout.ref);
    return {
        {.cause = "container-recommended",
         .severity = Severity::Warning,
         .message = Text::tr("%1 is meant to be built in its development image, which has all that it needs.")
                        .arg(inputs.recipe.name),
         .fixes = {
             inputs.machine.containerRuntime.isEmpty()
                 ? Fix{Text::tr("Install Docker, Podman, Apptainer or enroot, and build in %1.").arg(image)}
                 : Fix{.text = Text::tr("Build in %1").arg(image),
                       .patch = ChoicesPatch{.container = image}}}}};
}

} // namespace

Place::Place(Site site)
    : m_site(std::move(site))
{}

OpenedPlace Place::open(const std::shared_ptr<const Host> &base, const ProbeHints &hints,
                        const std::stop_token &stop) const
{
    Opening opening(base, hints, stop);
    // A cluster's set-up may be for another kind of processor than the login node's.
    if (traits().isThisComputer)
        opening.loadSite();
    opening.opened.containerRuntime = Container::findRuntime(*opening.opened.host, m_site);
    reach(opening, {});
    if (opening.opened.description)
        markRequested(*opening.opened.description, hints);
    return opening.opened;
}

void Place::reach(Opening &opening, const Entrance &inner) const
{
    OpenedPlace &opened = opening.opened;
    opened.toolHost = opened.host;
    if (!inner)
        return;
    Machine outside;
    for (const Probe &probe : {Probe{{}, probeNvidia}, Probe{{}, probeAmd}})
        recordProbeResult(outside, {}, runProbe(probe, *opened.host, opening.hints, opening.stop));
    opened.toolHost = opening.enter(inner(outside), Text::tr("The container could not be started."));
}

Result<void> Place::validate() const
{
    const Site &site = m_site;
    static const QRegularExpression control(R"([\x00-\x1f\x7f])");
    if (!site.containerRuntime.isEmpty()
        && !Container::runtimes().contains(site.containerRuntime.trimmed(), Qt::CaseInsensitive))
        return failure(Text::tr("There is no container runtime “%1”. There are: %2.")
                           .arg(site.containerRuntime, Container::runtimes().join(", ")));
    for (const QString &name : QStringList{site.container} + site.modules + site.spackSpecs + site.packages) {
        if (name.startsWith(u'-') || name.contains(control))
            return failure(Text::tr("“%1” cannot be the name of an image, a module or a package.").arg(name));
    }
    if (const QStringList broken = site.sbatchArguments.filter(control);
        !broken.isEmpty() || !site.sbatchArguments.value(0, "-").trimmed().startsWith(u'-'))
        return failure(Text::tr("“%1” is not a flag of sbatch. Write it like --partition=gpu, on one line.")
                           .arg((broken + site.sbatchArguments).first()));
    return {};
}

Capacity Place::capacity(const Configuration &configuration) const
{
    return configuration.inputs.machine.capacity;
}

bool Place::mayUseGpus(const Inputs &inputs) const
{
    return inputs.machine.cluster.role != ClusterRole::NodeSession || m_site.slurm
           || !m_site.machineFile.isEmpty() || !inputs.choices.gpus.isEmpty();
}

void Place::wrap(Plan &plan, const Configuration &configuration) const
{
    const Inputs &inputs = configuration.inputs;
    plan.site = m_site;
    plan.sbatchArguments = sbatchRequest(configuration);
    plan.image = imageWithCompilers(configuration);
    if (m_site.packages.isEmpty())
        return;
    plan.toolsFolder = toolsPrefix(m_site, inputs.dataFolder) + "/bin";
    plan.librarySearchPaths = librarySearchPaths(m_site, inputs.dataFolder);
    plan.steps =
        toolSteps(m_site, inputs.machine.tools.value("conda", {"micromamba"}).path, inputs.dataFolder)
        + plan.steps;
}

std::unique_ptr<Executor> Place::executor(const RunRequest &request) const
{
    if (const Submitter *jobs = submitter())
        return std::make_unique<JobExecutor>(request.host, *jobs, request.plan, request.jobFolder);
    return std::make_unique<DirectExecutor>(request.host, request.plan.steps, request.settings);
}

QStringList Place::entryLines(const Configuration & /*configuration*/) const
{
    QStringList lines = loadingLines(m_site);
    std::ranges::transform(lines, lines.begin(), withoutSecretValues);
    return lines;
}

Findings Place::check(const Configuration &configuration) const
{
    const Inputs &inputs = configuration.inputs;
    Findings findings = inputs.machine.placeProblems + recommendImage(inputs);
    if (inputs.machine.awaitsDownloads) {
        findings.append({.cause = "uses-network",
                         .severity = Severity::Note,
                         .message = Text::tr("First %1 is downloaded. The tools are checked after that.")
                                        .arg(m_site.container.isEmpty() ? m_site.packages.join(u' ')
                                                                        : m_site.container)});
    }
    if (m_site.machineFile.isEmpty() && !m_site.slurm && isOnLoginNode(inputs.machine)) {
        findings.append(
            {.cause = "login-node",
             .severity = Severity::Warning,
             .message = Text::tr(
                 "This is a login node. It is shared, and its processor and GPU may not be those of the compute nodes."),
             .fixes = {{.text = Text::tr("Build in a Slurm job"), .patch = ChoicesPatch{.slurm = true}}}});
    }
    if (!mayUseGpus(inputs) && !inputs.machine.gpus.isEmpty()) {
        findings.append(
            {.cause = "gpu-not-yours",
             .severity = Severity::Warning,
             .message = Text::tr(
                 "This session is in no Slurm job, so the node's GPUs may be someone else's. Nothing will run on them."),
             .fixes = {{Text::tr("If one is yours, name it (--gpu).")}}});
    }
    return findings;
}

Findings Place::observe(const Configuration &configuration, const Host &host) const
{
    constexpr qint64 usualDownloadMib = 10240;
    const Inputs &inputs = configuration.inputs;
    if (!inputs.machine.awaitsDownloads)
        return {};
    const bool goesToDocker = !m_site.container.isEmpty() && inputs.machine.containerRuntime == "docker";
    const std::optional<qint64> bytes =
        host.freeBytes(host.closestExisting(goesToDocker ? QString("/var/lib/docker") : inputs.dataFolder));
    const qint64 neededMib = inputs.recipe.image.isEmpty() ? usualDownloadMib : inputs.recipe.diskMib;
    if (!bytes || *bytes >> 20 >= neededMib)
        return {};
    return {{"disk-full", Severity::Warning,
             Text::tr("Only %1 is free for the download, which may need %2.")
                 .arg(formatSize(*bytes >> 20), formatSize(neededMib))}};
}

Finding Place::memoryShortage() const
{
    return {.cause = "compiler-oom",
            .fixes = {{Text::tr("Close other programs, or build on a larger machine.")}}};
}

QMap<QString, Remedy> Place::remedies() const
{
    return {{"compiler-oom", retryWithFewerJobs}, {"slurm-oom-kill", fewerJobs}};
}

QList<Fix> fewerJobs(const Finding &finding, const Configuration &configuration)
{
    const int jobs = configuration.pacedJobs() / 2;
    if (finding.origin != Origin::Run || jobs == 0)
        return {};
    return {{.text = Text::tr("Continue with fewer compilers at once: %1").arg(jobs),
             .patch = ChoicesPatch{.jobs = jobs}}};
}

std::unique_ptr<const Place> placeOf(const Site &site)
{
    std::unique_ptr<const Place> place = site.slurm ? slurmPlace(site) : std::make_unique<Place>(site);
    if (!site.machineFile.isEmpty())
        place = describedPlace(site, std::move(place));
    if (!site.container.isEmpty())
        place = containerPlace(site, std::move(place));
    return place;
}

} // namespace gpusmith
