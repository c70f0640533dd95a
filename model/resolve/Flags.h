#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// Moves each -DNAME=VALUE among the extra arguments to the options, and a pinned CMake variable for the
/// architectures to the architectures, so that there is one way in which each is decided.
/// A project's own switch for a back end likewise becomes that back end.
Choices normalised(Choices choices, const Recipe &recipe);

/// Fills in the options, definitions and environment, from the recipe, the preset and the user, in that
/// order.
Result<void> resolveFlags(Configuration &configuration);

} // namespace gpusmith
