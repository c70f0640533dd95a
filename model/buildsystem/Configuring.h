#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

// What the build systems that compile have in common.

/// Moves each -DNAME=value among the extra flags to the options.
void takeDefinitions(Choices &choices);

/// Stands for \a told, the variables, and the tools that would be found. \a tool is the one that configures.
QString fingerprint(const QStringList &told, const Variables &environment, const QString &tool,
                    const Configuration &configuration);

/// Removes \a caches unless they were made with the settings of \a print, and then remembers those.
Steps resetSteps(const Configuration &configuration, const Step &like, const QStringList &caches,
                 const QString &print);

/// Compares what was configured with what was asked, \a definitions included.
Step comparingStep(const Configuration &configuration, const Step &configure,
                   const QStringList &definitions = {});

/// Stands among the architectures for a command that leaves the choice to nvcc.
inline constexpr QLatin1StringView defaultArchitecture("default");
/// Those that these command lines name, as they spell them.
QStringList architecturesIn(const QStringList &commands);

} // namespace gpusmith
