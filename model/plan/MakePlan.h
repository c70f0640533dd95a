#pragma once

#include "model/plan/Plan.h"
#include "model/resolve/Configuration.h"

namespace gpusmith {

/// Pure: what is shown, what runs and what is exported all come from here.
Plan makePlan(const Configuration &configuration);

} // namespace gpusmith
