#pragma once

#include "model/machine/Probe.h"

namespace gpusmith {

/// Every probe. They are independent: run them at once, and record them in any order.
QList<Probe> allProbes();

/// Blocks for at most five seconds.
Reading runProbe(const Probe &probe, const Host &host, const ProbeHints &hints, const std::stop_token &stop);

void recordReading(Machine &machine, const QString &probeId, const Reading &reading);

/// All but the outer ones, one after the other.
Machine probeAll(const Host &host, const ProbeHints &hints, const std::stop_token &stop);
/// For a machine that was read from a file: marks the tools that the user named.
void markRequested(Machine &machine, const ProbeHints &hints);

/// Of the memory and the cores that a build may use there now.
Capacity readCapacity(const Host &host);
QString userIdsOn(const Host &host);

Reading probeSlurm(const ProbeContext &context);
Reading probeModules(const ProbeContext &context);
Reading probeSpack(const ProbeContext &context);
Reading probeOwnCcache(const ProbeContext &context);
Reading probeCondaProgram(const ProbeContext &context);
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
