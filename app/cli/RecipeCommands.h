#pragma once

#include "app/cli/Call.h"

namespace gpusmith::cli {

/// options, check, export, build and verify.
ExitCode runOnRecipe(const Call &call);
ExitCode rebuild(Call call);

} // namespace gpusmith::cli
