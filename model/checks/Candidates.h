#pragma once

#include "model/configuration/Configuration.h"

#include <functional>

namespace gpusmith {

/// What one configure showed.
struct ConfigureClues
{
    QList<Option> options;
    QString output;
    QString error; ///< The message with which it failed; empty if it did not.
    bool makesGpuCode = false;
    QStringList compiled; ///< The architectures that its commands name.
    /// Whether an option is the user's or the build system's own, and must stay as it is.
    std::function<bool(const QString &)> isFixed;
};

/// Changes that may bring a project nearer to code for the target, the likeliest first. They go by names and
/// words alone, so each must be tried. Pure.
QList<OptionValues> rankCandidates(const ConfigureClues &clues, const Configuration &configuration);

} // namespace gpusmith
