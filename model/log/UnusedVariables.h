#pragma once

#include <QStringList>

namespace gpusmith {

/// The variables that CMake, from the byte \a offset of the log on, says the project never read.
QStringList unusedCMakeVariables(const QString &logPath, qint64 offset);

} // namespace gpusmith
