#include "model/resolve/Toolchain.h"

#include <algorithm>

namespace gpusmith {
namespace {

template<typename Installation>
std::optional<Installation> requestedAmong(const QList<Installation> &installations)
{
    const auto found = std::ranges::find_if(installations, &Installation::requested);
    return found == installations.end() ? std::nullopt : std::optional(*found);
}

std::optional<CudaToolkit> bestCudaToolkit(const Machine &machine, const Target &target)
{
    if (machine.cudaToolkits.isEmpty())
        return std::nullopt;
    return std::ranges::min(machine.cudaToolkits, {}, [&](const CudaToolkit &toolkit) {
        return std::tuple(!toolkit.requested, !unsupportedArchitectures(toolkit, target).isEmpty(),
                          !driverRuns(toolkit, machine.nvidiaDriver));
    });
}

Result<std::optional<Python>> choosePython(const Recipe &recipe, const Machine &machine,
                                           const Choices &choices)
{
    if (!recipe.usesPython) {
        if (choices.python.isEmpty() && choices.venv.isEmpty())
            return std::nullopt;
        return failure(Text::tr("%1 is not built with Python, so it takes no interpreter or environment.")
                           .arg(recipe.name));
    }
    if (const auto own = std::ranges::find_if(machine.pythons, &Python::isOfVenv);
        own != machine.pythons.end()) {
        if (!own->isEnvironment)
            return failure(
                Text::tr(
                    "%1 is not a virtual or conda environment, and GPUsmith never installs into the system's Python.")
                    .arg(choices.venv));
        if (const std::optional<Python> named = requestedAmong(machine.pythons);
            named && named->version != own->version)
            return failure(Text::tr("%1 already has Python %2, not the %3 that was named.")
                               .arg(choices.venv, own->version.toString(), named->version.toString()));
        return *own;
    }
    if (!choices.python.isEmpty() && !requestedAmong(machine.pythons))
        return failure(Text::tr("There is no working Python at %1.").arg(choices.python));
    if (machine.pythons.isEmpty())
        return std::nullopt;
    return std::ranges::min(machine.pythons, {}, [](const Python &python) {
        return std::pair(!python.requested, !python.hasHeaders || !python.canMakeVenv);
    });
}

} // namespace

QList<Architecture> unsupportedArchitectures(const CudaToolkit &toolkit, const Target &target)
{
    QList<Architecture> unsupported = target.architectures;
    unsupported.removeIf([&](const Architecture &architecture) {
        return architecture.backend != Backend::Cuda || toolkit.architectures.isEmpty()
               || toolkit.architectures.contains(architecture.number());
    });
    return unsupported;
}

bool driverRuns(const CudaToolkit &toolkit, const NvidiaDriver &driver)
{
    return driver.newestCuda.isNull() || toolkit.version.majorVersion() <= driver.newestCuda.majorVersion();
}

Result<Toolchain> chooseToolchain(const Recipe &recipe, const Machine &machine, const Choices &choices,
                                  const Target &target)
{
    const Result<std::optional<Python>> python = choosePython(recipe, machine, choices);
    if (!python)
        return failure(python.error());
    Toolchain toolchain{.compiler = requestedAmong(machine.compilers), .python = *python};
    if (!choices.hostCompiler.isEmpty() && !toolchain.compiler)
        return failure(Text::tr("There is no working compiler at %1.").arg(choices.hostCompiler));

    if (target.uses(Backend::Cuda))
        toolchain.cuda = bestCudaToolkit(machine, target);
    if (target.uses(Backend::Hip) && !machine.rocmToolkits.isEmpty())
        toolchain.rocm = requestedAmong(machine.rocmToolkits).value_or(machine.rocmToolkits.first());
    const bool honoured =
        (toolchain.cuda && toolchain.cuda->requested) || (toolchain.rocm && toolchain.rocm->requested);
    if (!choices.toolkit.isEmpty() && !honoured)
        return failure(Text::tr("%1 holds no working toolkit for a %2 build.")
                           .arg(choices.toolkit, backendNames(target.backends)));

    if (machine.tools.contains("ninja"))
        toolchain.generator = "Ninja";
    else if (machine.tools.contains("make"))
        toolchain.generator = "Unix Makefiles";
    return toolchain;
}

} // namespace gpusmith
