#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

/// Brings the source folder to the requested version, from whatever state an earlier run left it in.
/// No step discards a change of the user's.
Steps fetchSteps(const Inputs &inputs);

} // namespace gpusmith
