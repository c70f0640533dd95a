#include "model/core/Capture.h"
#include "model/machine/Headers.h"
#include "model/machine/PciBus.h"
#include "model/machine/Probes.h"

#include <QRegularExpression>

namespace gpusmith {

ProbeResult probeVulkan(const ProbeContext &context)
{
    static const QRegularExpression deviceHeader(R"(^GPU\d+:)", QRegularExpression::MultilineOption);

    Vulkan vulkan{.hasHeaders = hasHeader(context.host, "vulkan/vulkan.h")};
    Findings problems;
    if (const QString vulkaninfo = context.host.findProgram("vulkaninfo"); !vulkaninfo.isEmpty()) {
        // Mesa would otherwise start a shader cache in the user's home folder.
        const Command command{{vulkaninfo, "--summary"}, {{"MESA_SHADER_CACHE_DISABLE", "true"}}};
        const ProcessResult result = context.host.run(command, context.control);
        const QStringList blocks = result.output.split(deviceHeader).mid(1);
        for (const QString &block : blocks) {
            // llvmpipe and SwiftShader are software on the CPU.
            if (capture(block, R"(deviceType\s*=\s*(\w+))").endsWith("_GPU")) {
                vulkan.devices.append({.name = capture(block, R"(deviceName\s*=(.*))"),
                                       .vendor = vendorOfPciId(capture(block, R"(vendorID\s*=\s*0x(\w+))"))});
            }
        }
        const QString said = result.output + result.errors;
        const bool simplyNoDriver =
            said.contains("ERROR_INCOMPATIBLE_DRIVER") || said.contains("Failed to detect any valid GPUs");
        if (blocks.isEmpty() && !simplyNoDriver)
            problems.append(probeFailure("vulkaninfo", result));
    }
    return {.record = [vulkan](Machine &machine) { machine.vulkan = vulkan; }, .problems = problems};
}

} // namespace gpusmith
