#pragma once

#include "model/plan/Plan.h"

namespace gpusmith {

/// Installs the site's conda-forge packages into their private prefix, unless they are there.
Steps toolSteps(const Site &site, const QString &condaProgram, const QString &dataFolder);
/// The command that would install them; with more flags, it only says what it would do.
QStringList condaCommand(const Site &site, const QString &condaProgram, const QString &dataFolder);

} // namespace gpusmith
