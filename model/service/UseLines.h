#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// The command that starts a program of the build.
QString runLine(const QString &program, const Configuration &configuration);

/// What to type first to be where the build can run: an allocation, the site's modules, the container.
QStringList entryLines(const Configuration &configuration);

} // namespace gpusmith
