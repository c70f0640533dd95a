#pragma once

#include "model/core/Text.h"

namespace gpusmith {

/// The script whose functions all others use.
inline constexpr QLatin1StringView commonScript("common");

/// A .sh or .py file as shell code. That of a Python proof starts the interpreter, and holds the proof.
/// A line such as @launcher.sh@ stands for that file of the same folder.
Result<QString> readScript(const QString &path);

/// One of resources/scripts, by its name without ".sh".
QString scriptText(const QString &name);

} // namespace gpusmith
