#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

// What searches have found. It only saves searching again, so a file that cannot be read counts as none.

FoundOptions readFoundOptions(const Recipe &recipe, const Checkout &checkout);
Result<void> saveFoundOptions(const Configuration &configuration, const OptionValues &options);

} // namespace gpusmith
