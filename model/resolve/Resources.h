#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// Decides the cores, the memory, the job count and the estimate. Needs the target.
void chooseResources(Configuration &configuration);

} // namespace gpusmith
