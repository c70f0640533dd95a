#include "model/resolve/AmdStandIn.h"

#include "model/machine/GpuCatalog.h"

namespace gpusmith {

namespace {

/// "10.3.0" for gfx1030.
QString gfxVersion(const QString &architecture)
{
    const QString digits = architecture.sliced(3);
    return QString("%1.%2.%3")
        .arg(digits.chopped(2))
        .arg(digits.right(2).left(1).toInt(nullptr, 16))
        .arg(digits.right(1).toInt(nullptr, 16));
}

} // namespace

QString standInFor(const QString &architecture, const Machine &machine)
{
    const GpuFamily family = gpuFamily(architecture).value_or(GpuFamily());
    const RocmToolkit rocm = machine.rocmToolkits.value(0);
    const bool isSupported = rocm.blasArchitectures.isEmpty()
                                 ? !family.firstToolkit.isEmpty()
                                       && (rocm.version.isNull()
                                           || rocm.version >= QVersionNumber::fromString(family.firstToolkit))
                                 : rocm.blasArchitectures.contains(architecture);
    return isSupported ? QString() : family.runsAs;
}

void standInForUnsupportedCards(Target &target, const Machine &machine, const Choices &choices)
{
    const QString variable = "HSA_OVERRIDE_GFX_VERSION";
    if (!target.uses(Backend::Hip) || machine.platform.os == "windows"
        || machine.environment.contains(variable) || choices.environment.contains(variable))
        return;
    QSet<QString> served;
    bool isNeeded = false;
    for (const Gpu &gpu : std::as_const(target.gpus)) {
        const QString standIn = standInFor(gpu.architecture, machine);
        isNeeded |= !standIn.isEmpty();
        if (gpu.vendor == Vendor::Amd)
            served << (standIn.isEmpty() ? gpu.architecture : standIn);
    }
    if (!isNeeded || served.size() != 1)
        return;
    const QString name = *served.cbegin();
    if (choices.architectures.isEmpty()) {
        target.architectures.removeIf([](const Architecture &each) { return each.backend == Backend::Hip; });
        target.architectures.append({Backend::Hip, name});
    }
    if (target.architecturesOf(Backend::Hip).contains(name))
        target.gfxOverride = gfxVersion(name);
}

} // namespace gpusmith
