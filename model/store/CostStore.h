#pragma once

#include "model/configuration/Configuration.h"
#include "model/run/Outcome.h"

namespace gpusmith {

// What a project's steps took on this machine. It only guides, so a file that cannot be read counts as none.

ProjectCosts readCosts(const Recipe &recipe, const Checkout &checkout);
/// Blocks while it measures the build folder.
void saveCosts(const Configuration &configuration, const Outcome &outcome);

/// Whether a file of the project once compiled only without the cache.
bool hasCacheFailed(const Recipe &recipe, const Checkout &checkout);
/// Remembers that, or forgets it after a build in which the cache worked.
void saveCacheResult(const Inputs &inputs, const Outcome &outcome);

} // namespace gpusmith
