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
    /// Whether an option is the user's or the build system's own, and must stay as it is.
    std::function<bool(const QString &)> isFixed;
};

/// Changes of one option that may bring a project nearer to code for the target, the likeliest first. They go
/// by names and words alone, so each must be tried. Pure.
QList<std::pair<QString, QString>> rankCandidates(const ConfigureClues &clues, const Target &target);

} // namespace gpusmith
