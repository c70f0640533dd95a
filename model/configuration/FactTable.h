#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// The facts that every recipe may use, beside its own "option.NAME" and "feature.NAME".
FactTypes commonFactTypes();

/// All facts but the options', from a configuration whose target, toolchain and folders are decided.
Facts factsOf(const Configuration &configuration);

Facts featureFacts(const Inputs &inputs);

} // namespace gpusmith
