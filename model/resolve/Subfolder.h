#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// Decides where in the sources the project is. Needs the target.
Result<void> chooseProjectFolder(Configuration &configuration);

/// The only one, or the one that is named after the back end; empty if there is no telling.
QString likeliestSubfolder(QStringList folders, Backend backend);

/// The user's subfolder without "./" or a closing slash; empty for the top.
QString pinnedSubfolder(const Choices &choices);

} // namespace gpusmith
