#pragma once

#include "model/machine/Probe.h"

namespace gpusmith {

/// Every probe. They are independent: run them at once, and record them in any order.
QList<Probe> allProbes();

/// Blocks for at most five seconds.
Reading runProbe(const Probe &probe, const Host &host, const ProbeHints &hints, const std::stop_token &stop);

void recordReading(Machine &machine, const QString &probeId, const Reading &reading);

Reading probeNvidia(const ProbeContext &context);
Reading probeAmd(const ProbeContext &context);
Reading probeIntel(const ProbeContext &context);
Reading probeApple(const ProbeContext &context);
Reading probeVulkan(const ProbeContext &context);
Reading probeCuda(const ProbeContext &context);
Reading probeRocm(const ProbeContext &context);
Reading probeCompilers(const ProbeContext &context);
Reading probePython(const ProbeContext &context);
Reading probeTool(const ProbeContext &context, const QString &name);
Reading probePlatform(const ProbeContext &context);
Reading probeCapacity(const ProbeContext &context);

} // namespace gpusmith
