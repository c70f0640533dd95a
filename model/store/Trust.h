#pragma once

#include "model/core/Text.h"

namespace gpusmith {

/// A recipe or a profile, which can run commands. What is remembered is its content, so an edit asks again.
struct Trustable
{
    QString path;
    QString content;
};

bool isTrusted(const Trustable &file);
Result<void> trust(const Trustable &file);

} // namespace gpusmith
