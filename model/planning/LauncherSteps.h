#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

/// Has the compiling \a steps go through the launcher and the cache, if the build has them.
void addLauncher(Steps &steps, const Configuration &configuration);

/// Has the objects of a compiler that has changed removed, before the first of \a steps that compiles.
void addCompilerCheck(Steps &steps, const Configuration &configuration);

} // namespace gpusmith
