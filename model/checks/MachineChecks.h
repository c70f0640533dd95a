#pragma once

#include "model/buildsystem/BuildSystem.h"
#include "model/machine/Machine.h"

namespace gpusmith {

/// What the machine lacks to compile for a back end; empty if it is ready.
Findings checkBackend(const Machine &machine, Backend backend);

/// What it lacks of a compiler and these tools.
Findings checkBuildTools(const Machine &machine, const QList<NeededTool> &tools);
Finding missingTool(const Machine &machine, const QString &tool, const Text &message);

/// Whether any of the CUDA toolkits can compile for each NVIDIA GPU.
Findings checkToolkitsServeGpus(const Machine &machine);

/// About the machine as a whole, with no project in mind.
Findings checkMachine(const Machine &machine, const Site &site = {});

} // namespace gpusmith
