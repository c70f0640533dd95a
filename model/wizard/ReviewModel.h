#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// The time, the memory and the disk, and then the job or the number of compilers.
QList<Text> whatItTakes(const Configuration &configuration, bool isCommandOnly);

/// A line for each reason, with the names of the values that it stands for.
QList<Text> reasonsOf(const Configuration &configuration);

} // namespace gpusmith
