#pragma once

#include "model/checks/Packages.h"
#include "model/configuration/Configuration.h"

namespace gpusmith {

/// Adds to each finding the changes of choices that cure its cause in this build, and the ways to install
/// what is missing. It serves the checks and the diagnosis of a failure alike.
Findings withRemedies(Findings findings, const Configuration &configuration);

} // namespace gpusmith
