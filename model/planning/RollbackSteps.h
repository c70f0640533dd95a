#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

/// If a step keeps the earlier installation: lets go of that if all went well, and puts it back if not.
void addRollback(Steps &steps, const Configuration &configuration);

} // namespace gpusmith
