#include "model/checks/TargetChecks.h"

#include "model/machine/GpuCatalog.h"
#include "model/resolve/Toolchain.h"

namespace gpusmith {
namespace {

Findings checkCudaToolkit(const CudaToolkit &toolkit, const Configuration &configuration)
{
    Findings findings;
    const QString version = toolkit.version.toString();
    for (const Architecture &architecture : unsupportedArchitectures(toolkit, configuration.target)) {
        const GpuFamily family = gpuFamily(architecture.base).value_or(GpuFamily());
        const bool dropped =
            !family.lastCuda.isEmpty() && QVersionNumber::fromString(family.lastCuda) < toolkit.version;
        Text fix = Text::tr("Install a newer CUDA toolkit.");
        if (dropped)
            fix = Text::tr("Install CUDA %1, the last that supports it. Toolkits can stand side by side.")
                      .arg(family.lastCuda);
        else if (!family.firstCuda.isEmpty())
            fix =
                Text::tr("Install CUDA %1 or later. Toolkits can stand side by side.").arg(family.firstCuda);
        findings.append(
            {.cause = dropped ? QString("arch-dropped-by-toolkit") : QString("arch-too-new-for-toolkit"),
             .message = Text::tr("CUDA %1 cannot compile for %2.").arg(version, architecture.label()),
             .evidence = toolkit.nvcc + " --list-gpu-arch",
             .fixes = {{fix}}});
    }
    if (const NvidiaDriver &driver = configuration.inputs.machine.nvidiaDriver;
        !driverRuns(toolkit, driver)) {
        findings.append(
            {.cause = "driver-too-old",
             .severity = Severity::Warning,
             .message =
                 Text::tr(
                     "Driver %1 runs CUDA up to %2, so a program built with CUDA %3 will not run on this GPU.")
                     .arg(driver.version, driver.newestCuda.toString(), version),
             .fixes = {{Text::tr("Update the driver, or install a CUDA %1 toolkit.")
                            .arg(driver.newestCuda.majorVersion())}}});
    }
    return findings;
}

Findings checkGpus(const Configuration &configuration)
{
    const Target &target = configuration.target;
    const bool pretends = configuration.environment.contains("HSA_OVERRIDE_GFX_VERSION");
    Findings findings;
    for (const Gpu &gpu : target.gpus) {
        const Backend backend = nativeBackend(gpu.vendor);
        if (!target.uses(backend))
            continue;
        const auto serves = [&](const Architecture &built) {
            return built.backend == backend && built.runsOn(gpu.architecture);
        };
        if (!gpu.usable()) {
            findings.append({.cause = "gpu-unavailable",
                             .severity = Severity::Warning,
                             .message = Text::tr("%1 cannot be used now, so the build cannot be verified. %2")
                                            .arg(gpu.name, gpu.obstacle)});
        } else if (!gpu.architecture.isEmpty() && !pretends
                   && std::ranges::none_of(target.architectures, serves)) {
            findings.append(
                {.cause = backend == Backend::Cuda ? QString("no-kernel-image") : QString("unsupported-gfx"),
                 .severity = Severity::Warning,
                 .message = Text::tr("The build will not run on this machine's %1, whose architecture is %2.")
                                .arg(gpu.name, gpu.architecture),
                 .fixes = {{Text::tr("Add %1 to the architectures.").arg(gpu.architecture)}}});
        }
    }
    return findings;
}

} // namespace

Findings checkArchitectureIsKnown(const Target &target)
{
    Findings findings;
    for (const Backend backend : target.guessed) {
        findings.append(
            {.cause = "native-arch-no-gpu",
             .message =
                 Text::tr("There is no GPU here to take the %1 architecture from.").arg(backendName(backend)),
             .fixes = {
                 {Text::tr(
                      "Choose the card, or give its architecture (--arch). Otherwise the build is for %1, "
                      "which takes much longer.")
                      .arg(target.architecturesOf(backend).join(", "))}}});
    }
    return findings;
}

Findings checkTargetOnMachine(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const Target &target = configuration.target;
    Findings findings = checkGpus(configuration);
    if (configuration.toolchain.cuda)
        findings += checkCudaToolkit(*configuration.toolchain.cuda, configuration);

    // A probe that failed may be why no GPU was seen.
    const bool fellBackToCpu = target.uses(Backend::Cpu) && inputs.choices.backends.isEmpty();
    if (target.uses(Backend::Cuda) || fellBackToCpu)
        findings += inputs.machine.problems.value("nvidia");
    if (target.uses(Backend::Hip) || fellBackToCpu)
        findings += inputs.machine.problems.value("amd");
    if (fellBackToCpu) {
        findings.append({.cause = "no-gpu",
                         .severity = Severity::Warning,
                         .message = Text::tr("No GPU was found, so this build is for the CPU alone."),
                         .fixes = {{Text::tr(
                             "To build for a GPU, choose its back end and its card (--backend, --arch).")}}});
    } else if (target.gpus.isEmpty() && !target.uses(Backend::Cpu)
               && inputs.machine.vulkan.devices.isEmpty()) {
        findings.append(
            {.cause = "no-gpu",
             .severity = Severity::Note,
             .message = Text::tr("There is no %1 GPU here, so the result can be built but not verified.")
                            .arg(backendNames(target.backends))});
    }
    return findings;
}

} // namespace gpusmith
