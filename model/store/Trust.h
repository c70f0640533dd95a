#pragma once

#include "model/core/Text.h"

// A recipe or a profile from elsewhere can run commands. What is remembered is its content, so an edit asks
// again.

namespace gpusmith {

bool isTrusted(const QString &path);
Result<void> trust(const QString &path);

} // namespace gpusmith
