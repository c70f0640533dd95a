#pragma once

#include "model/machine/Probe.h"

namespace gpusmith {

/// Every probe. They are independent: run them at once, and record them in any order.
QList<Probe> allProbes();

/// Blocks for at most five seconds.
ProbeResult runProbe(const Probe &probe, const Host &host, const ProbeHints &hints,
                     const std::stop_token &stop);

void recordProbeResult(Machine &machine, const QString &probeId, const ProbeResult &reading);

/// All but the outer ones, one after the other.
Machine probeAll(const Host &host, const ProbeHints &hints, const std::stop_token &stop);
/// For a machine that was read from a file: marks the tools that the user named.
void markRequested(Machine &machine, const ProbeHints &hints);

/// Of the memory and the cores that a build may use there now.
Capacity readCapacity(const Host &host);
QString userIdsOn(const Host &host);
/// The number of the group that may use an AMD GPU.
QString amdGroupOn(const Host &host);

ProbeResult probeSlurm(const ProbeContext &context);
ProbeResult probeModules(const ProbeContext &context);
ProbeResult probeSpack(const ProbeContext &context);
ProbeResult probeOwnCcache(const ProbeContext &context);
ProbeResult probeCondaProgram(const ProbeContext &context);
ProbeResult probeNvidia(const ProbeContext &context);
ProbeResult probeAmd(const ProbeContext &context);
ProbeResult probeIntel(const ProbeContext &context);
ProbeResult probeApple(const ProbeContext &context);
ProbeResult probeVulkan(const ProbeContext &context);
ProbeResult probeCuda(const ProbeContext &context);
ProbeResult probeRocm(const ProbeContext &context);
ProbeResult probeCompilers(const ProbeContext &context);
ProbeResult probePython(const ProbeContext &context);
ProbeResult probeTool(const ProbeContext &context, const QString &name);
ProbeResult probePlatform(const ProbeContext &context);
ProbeResult probeCapacity(const ProbeContext &context);

} // namespace gpusmith
