#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

QStringList definitionWords(const Configuration &configuration, const QString &prefix);

/// Removes \a caches if the settings have changed, and then remembers the settings.
Steps resetSteps(const Configuration &configuration, const Step &like, const QStringList &caches);

/// Configures when anything that CMake is told has changed, then compares what CMake took with that.
/// The steps are named after \a configure, which gives the stage and the title.
Steps configureSteps(const Configuration &configuration, const Step &configure);

/// Configures in \a scratchFolder, with a query to CMake's file API for all of the project's options.
Steps discoverySteps(const Configuration &configuration, const QString &scratchFolder);

/// A portable plan's folders are relative, which will not do where a tool changes its own.
QString wholePath(const QString &path);

/// Runs one of GPUsmith's scripts with the build's variables, and has it report in the build folder.
Step scriptStep(const Step::Script &script, const Text &stage, const Text &title,
                const Configuration &configuration);

} // namespace gpusmith
