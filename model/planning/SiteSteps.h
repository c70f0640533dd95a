#pragma once

#include "model/configuration/Configuration.h"
#include "model/machine/Container.h"
#include "model/plan/Plan.h"

namespace gpusmith {

/// Installs the site's conda-forge packages into their private prefix, unless they are there.
Steps toolSteps(const Site &site, const QString &condaProgram, const QString &dataFolder);
/// The command that would install them; with more flags, it only says what it would do.
QStringList condaCommand(const Site &site, const QString &condaProgram, const QString &dataFolder);

Container containerOf(const Configuration &configuration);

/// Adds what brings the site's packages and image here, and moves the build and the proof into the container.
void addSiteSteps(Plan &plan, const Configuration &configuration);

} // namespace gpusmith
