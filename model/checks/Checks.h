#pragma once

#include "model/checks/Observations.h"

namespace gpusmith {

/// All that can be known to go wrong before the build, the most important first. Pure.
Findings checkBuild(const Configuration &configuration, const Observations &seen);

/// What stands in the way of bringing the sources to the requested version.
Findings checkFetch(const Inputs &inputs);

/// About the options alone: conflicts between them, and those that cannot be passed.
Findings checkOptions(const Configuration &configuration);

/// What still matters when the build is for another machine.
Findings checkPortable(const Configuration &here, const Configuration &there);

} // namespace gpusmith
