#pragma once

#include "model/configuration/Configuration.h"

#include <stop_token>

namespace gpusmith {

class Host;

/// Runs the recipe's own checks where the compilers are. That is the recipe's code, so it must be trusted.
Findings runRecipeProbes(const Host &host, const Configuration &configuration, const std::stop_token &stop);

} // namespace gpusmith
