#include "model/core/Capture.h"
#include "model/machine/GpuCatalog.h"
#include "model/machine/PciBus.h"
#include "model/machine/Probes.h"
#include "model/machine/VisibleDevices.h"

#include <QRegularExpression>

namespace gpusmith {
namespace {

Text accessObstacle(const Host &host, const QString &device)
{
    const Host::FileInfo info = host.stat(device);
    if (!info.exists)
        return Text::tr("%1 does not exist here. In a container, pass it through.").arg(device);
    if (!info.isWritable)
        return Text::tr("You may not use %1. Join the group “%2”, then log in again.")
            .arg(device, info.group);
    return {};
}

/// The kernel's own list: it needs no ROCm, and HSA_OVERRIDE_GFX_VERSION does not change it.
QList<Gpu> kernelGpus(const Host &host, const QList<PciGpu> &bus)
{
    QList<Gpu> gpus;
    for (const QString &node : host.glob("/sys/class/kfd/kfd/topology/nodes/*")) {
        const QString properties = host.read(node + "/properties");
        const auto property = [&](const QString &key) {
            return capture(properties, u'^' + key + R"( (\d+))").toULongLong();
        };
        const qulonglong target = property("gfx_target_version");
        if (target == 0) // A CPU.
            continue;

        Gpu gpu{.vendor = Vendor::Amd,
                .architecture =
                    QString::asprintf("gfx%llu%llx%llx", target / 10000, target / 100 % 100, target % 100),
                .uuid = QString::asprintf("GPU-%016llx", property("unique_id"))};
        const qulonglong location = property("location_id");
        const QString address = QString::asprintf("%04llx:%02llx:%02llx.", property("domain"), location >> 8,
                                                  location >> 3 & 0x1f);
        const auto device =
            std::ranges::find_if(bus, [&](const PciGpu &entry) { return entry.address.startsWith(address); });
        gpu.name = device == bus.end() ? "AMD " + gpu.architecture : device->gpu.name;
        const QString memory = host.read(node + "/mem_banks/0/properties");
        if (const qint64 bytes = capture(memory, R"(^size_in_bytes (\d+))").toLongLong(); bytes > 0)
            gpu.memoryMib = bytes >> 20;
        gpu.obstacle = accessObstacle(host, "/dev/kfd");
        if (const qulonglong minor = property("drm_render_minor"); gpu.usable() && minor > 0)
            gpu.obstacle = accessObstacle(host, "/dev/dri/renderD" + QString::number(minor));
        gpus.append(gpu);
    }
    return gpus;
}

QList<Gpu> parseRocminfo(const QString &output)
{
    static const QRegularExpression agentHeader(R"(^Agent \d+)", QRegularExpression::MultilineOption);
    QList<Gpu> gpus;
    for (const QString &agent : output.split(agentHeader)) {
        // The first name is the GPU's; later ones are its instruction sets.
        const QString architecture = capture(capture(agent, R"(^\s*Name:(.*))"), "(gfx[1-9][0-9a-f]{2,3})");
        if (capture(agent, R"(Device Type:\s*(\w+))") != "GPU" || architecture.isEmpty())
            continue;
        const QString name = capture(agent, "Marketing Name:(.*)");
        Gpu gpu{.vendor = Vendor::Amd,
                .name = name.isEmpty() ? "AMD " + architecture : name,
                .architecture = architecture,
                .uuid = capture(agent, R"(Uuid:\s*(\S+))")};
        if (const qint64 kib = capture(agent, R"(Segment:\s*GLOBAL.*\n\s*Size:\s*(\d+))").toLongLong();
            kib > 0)
            gpu.memoryMib = kib / 1024;
        gpus.append(gpu);
    }
    return gpus;
}

void applyAmdVisibility(QList<Gpu> &gpus, const Host &host)
{
    const QList<qsizetype> left = applyVisibility(gpus, allPositions(gpus), "ROCR_VISIBLE_DEVICES",
                                                  host.variable("ROCR_VISIBLE_DEVICES"));
    // HIP counts what ROCr left, and reads CUDA's variable when its own is not set.
    for (const QString &name : QStringList{"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"}) {
        if (const QString value = host.variable(name).value_or(QString()); !value.isEmpty()) {
            applyVisibility(gpus, left, name, value);
            return;
        }
    }
}

} // namespace

ProbeResult probeAmd(const ProbeContext &context)
{
    const Host &host = context.host;
    const QList<PciGpu> bus = pciGpus(host, Vendor::Amd);
    QList<Gpu> gpus = kernelGpus(host, bus);
    Findings problems;

    const QString rocminfo = host.findProgram("rocminfo", {"/opt/rocm/bin"});
    if (!rocminfo.isEmpty()) {
        // Unfiltered, so that its list lines up with the kernel's and hidden GPUs can be shown as such.
        const ProcessResult result = context.run({"/usr/bin/env", "-u", "ROCR_VISIBLE_DEVICES", rocminfo});
        const QList<Gpu> agents = parseRocminfo(result.output);
        if (gpus.isEmpty())
            gpus = agents;
        for (qsizetype at = 0; at < agents.size() && agents.size() == gpus.size(); ++at)
            gpus[at].name = agents[at].name;
        const bool simplyNoGpu = bus.isEmpty() && gpus.isEmpty() && result.output.contains("ROCk module");
        if (agents.isEmpty() && !simplyNoGpu && !result.output.contains("HSA Agents"))
            problems.append(probeFailure("rocminfo", result));
    }
    for (qsizetype at = 0; at < gpus.size(); ++at) {
        gpus[at].index = int(at);
        gpus[at].integrated = gpuFamily(gpus[at].architecture).value_or(GpuFamily()).integrated;
    }
    applyAmdVisibility(gpus, host);

    if (gpus.isEmpty()) {
        for (PciGpu device : bus) {
            device.gpu.obstacle =
                device.driver.isEmpty()
                    ? Text::tr("No driver is loaded for it.")
                    : Text::tr("The %1 driver offers no ROCm compute device for it.").arg(device.driver);
            gpus.append(device.gpu);
        }
    }
    return {.record = [gpus](Machine &machine) { machine.gpus += gpus; }, .problems = problems};
}

} // namespace gpusmith
