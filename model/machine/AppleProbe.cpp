#include "model/core/Capture.h"
#include "model/machine/Probes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpusmith {

ProbeResult probeApple(const ProbeContext &context)
{
    const QString profiler = context.host.findProgram("system_profiler", {"/usr/sbin"});
    if (profiler.isEmpty())
        return {};
    const ProcessResult result = context.run({profiler, "SPDisplaysDataType", "-json"});
    const QJsonValue displays =
        QJsonDocument::fromJson(result.output.toUtf8()).object().value("SPDisplaysDataType");
    if (!displays.isArray())
        return {.problems = {probeFailure("system_profiler", result)}};

    QList<Gpu> gpus;
    for (const auto &entry : displays.toArray()) {
        const QString name = entry.toObject().value("sppci_model").toString();
        if (name.startsWith("Apple"))
            gpus.append({.vendor = Vendor::Apple, .name = name, .index = int(gpus.size())});
    }
    const ProcessResult metal = context.run({"xcrun", "metal", "--version"});
    const Tool compiler{"xcrun", QVersionNumber::fromString(capture(metal.output, R"(version ([\d.]+))"))};
    return {.record = [gpus, compiler, hasCompiler = metal.succeeded()](Machine &machine) {
        machine.gpus += gpus;
        if (hasCompiler)
            machine.tools.insert("metal", compiler);
    }};
}

} // namespace gpusmith
