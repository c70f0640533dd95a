#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// The back ends and architectures: as pinned, or else those of the detected GPU.
Result<Target> chooseTarget(const Recipe &recipe, const Machine &machine, const Choices &choices);

} // namespace gpusmith
