#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// What the user named is taken or refused, never swapped. A toolkit that is missing is left to the checks.
Result<Toolchain> chooseToolchain(const Inputs &inputs, const Target &target);

void explainToolchain(Configuration &configuration);

} // namespace gpusmith
