#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// Decides the cores, the memory, the job count, the estimate and what Slurm is asked for. Needs the target.
void chooseResources(Configuration &configuration);

/// Of an argument such as --mem=32G; 0 if it is absent or means all of the node's.
qint64 requestedMemoryMib(const QStringList &sbatchArguments);

} // namespace gpusmith
