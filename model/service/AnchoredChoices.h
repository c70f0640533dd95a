#pragma once

#include "model/core/Choices.h"
#include "model/machine/Probe.h"

namespace gpusmith {

/// With whole paths, so that they mean the same from any folder.
Choices anchored(Choices choices);

/// What the probes must look at for these choices.
ProbeHints hintsFor(const Choices &choices, const QString &dataFolder);

} // namespace gpusmith
