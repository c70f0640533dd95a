#include "model/machine/PciBus.h"
#include "model/machine/Probes.h"

namespace gpusmith {

ProbeResult probeIntel(const ProbeContext &context)
{
    QList<Gpu> gpus;
    for (PciGpu device : pciGpus(context.host, Vendor::Intel)) {
        // Intel's processor graphics always sit at this address.
        device.gpu.integrated = device.address.endsWith(":00:02.0");
        device.gpu.obstacle =
            device.driver.isEmpty()
                ? Text::tr("No driver is loaded for it.")
                : Text::tr("Vulkan does not list it. It needs Mesa's Vulkan driver, and vulkaninfo to tell.");
        gpus.append(device.gpu);
    }
    return {.record = [gpus](Machine &machine) { machine.gpus += gpus; }};
}

} // namespace gpusmith
