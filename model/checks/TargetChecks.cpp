#include "model/checks/TargetChecks.h"

#include "model/machine/GpuCatalog.h"
#include "model/resolve/AmdStandIn.h"
#include "model/resolve/CudaFit.h"

namespace gpusmith {
namespace {

/// What the tables and the toolkit's headers say, which counts only until a trial has compiled.
Findings checkCudaCompiles(const CudaToolkit &toolkit, const Configuration &configuration)
{
    const Platform &platform = configuration.inputs.machine.platform;
    const QString version = toolkit.version.toString();
    const std::optional<Compiler> usual = usualHostCompiler(configuration.inputs);
    Findings findings;
    if (const Compiler compiler = configuration.toolchain.compiler.value_or(usual.value_or(Compiler()));
        !accepts(toolkit, compiler)) {
        findings.append(
            {.cause = "host-compiler-too-new",
             .message = Text::tr("CUDA %1 accepts %2 up to version %3, and this is %4.")
                            .arg(version, compiler.family,
                                 compiler.family == "GCC" ? toolkit.newestGcc : toolkit.newestClang,
                                 compiler.version.toString()),
             .evidence = compiler.path + ", crt/host_config.h",
             .package = "older-compiler"});
    }
    if (clashesWithGlibc(toolkit, platform)) {
        findings.append(
            {.cause = "glibc-cuda-math-headers",
             .severity = Severity::Warning,
             .message = Text::tr("The math header of CUDA %1 clashes with glibc %2.")
                            .arg(version, platform.glibc.toString()),
             .fixes = {{Text::tr(
                 "Use CUDA 13.2 or later, or build in a container. Another compiler does not help.")}},
             .package = "cuda"});
    }
    return findings;
}

Findings checkCudaToolkit(const CudaToolkit &toolkit, const Configuration &configuration)
{
    Findings findings;
    const QString version = toolkit.version.toString();
    for (const Architecture &architecture : unsupportedArchitectures(toolkit, configuration.target)) {
        const GpuFamily family = gpuFamily(architecture.base).value_or(GpuFamily());
        const bool dropped =
            !family.lastToolkit.isEmpty() && QVersionNumber::fromString(family.lastToolkit) < toolkit.version;
        Text fix = Text::tr("Install a newer CUDA toolkit.");
        if (dropped)
            fix = Text::tr("Install CUDA %1, the last that supports it. Toolkits can stand side by side.")
                      .arg(family.lastToolkit);
        else if (!family.firstToolkit.isEmpty())
            fix = Text::tr("Install CUDA %1 or later. Toolkits can stand side by side.")
                      .arg(family.firstToolkit);
        findings.append(
            {.cause = dropped ? QString("arch-dropped-by-toolkit") : QString("arch-too-new-for-toolkit"),
             .message = Text::tr("CUDA %1 cannot compile for %2.").arg(version, architecture.label()),
             .evidence = toolkit.nvcc + " --list-gpu-arch: no entry for " + architecture.label(),
             .fixes = {{fix}},
             .package = "cuda"});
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
                            .arg(driver.newestCuda.majorVersion())}},
             .package = "cuda"});
    }
    if (!toolkit.headerVersion.isNull() && toolkit.headerVersion != toolkit.version) {
        findings.append({"cuda-toolkits-mixed",
                         Severity::Warning,
                         Text::tr("The nvcc of CUDA %1 stands beside the headers of %2.")
                             .arg(version, toolkit.headerVersion.toString()),
                         toolkit.root,
                         {{Text::tr("Install the toolkit again, or choose another one.")}}});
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
        } else if (backend == Backend::Hip && !pretends
                   && !standInFor(gpu.architecture, configuration.inputs.machine).isEmpty()) {
            findings.append({"unsupported-gfx", Severity::Warning,
                             Text::tr("This ROCm's libraries have no code for the %1 (%2).")
                                 .arg(gpu.name, gpu.architecture)});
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

Findings checkTargetOnMachine(const Configuration &configuration, const QList<Trial> &trials)
{
    const Inputs &inputs = configuration.inputs;
    const Target &target = configuration.target;
    Findings findings = checkGpus(configuration);
    if (configuration.toolchain.cuda)
        findings += checkCudaToolkit(*configuration.toolchain.cuda, configuration);

    if (configuration.toolchain.cuda && !std::ranges::any_of(trials, [](const Trial &trial) {
            return trial.backend == Backend::Cuda && trial.compiled();
        }))
        findings += checkCudaCompiles(*configuration.toolchain.cuda, configuration);
    for (const Text &reason : configuration.toolchain.reasons()
                                  + (target.gfxOverride.isEmpty() ? QList<Text>() : QList{target.reason}))
        findings.append({"toolchain-chosen", Severity::Note, reason});
    // Where the tables have said it already, they have said it better.
    for (const Finding &finding : checkTrials(trials, configuration)) {
        const auto known = std::ranges::find(findings, finding.cause, &Finding::cause);
        if (known == findings.end())
            findings << finding;
        else
            known->severity = std::min(known->severity, finding.severity);
    }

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
