#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// Decides where in the sources the project is. Needs the target.
Result<void> chooseProjectFolder(Configuration &configuration);

/// The user's subfolder without "./" or a closing slash; empty for the top.
QString pinnedSubfolder(const Choices &choices);

} // namespace gpusmith
