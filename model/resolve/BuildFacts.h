#pragma once

#include "model/resolve/Configuration.h"

namespace gpusmith {

/// All facts but the options', from a configuration whose target, toolchain and folders are decided.
Facts factsOf(const Configuration &configuration);

} // namespace gpusmith
