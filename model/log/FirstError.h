#pragma once

#include "model/core/Finding.h"

namespace gpusmith {

/// The first real error from the byte \a offset on, with the lines that belong to it as evidence.
/// If no line looks like an error, the last lines.
Finding firstError(const QString &logPath, qint64 offset);

} // namespace gpusmith
