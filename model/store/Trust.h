#pragma once

#include "model/core/Text.h"

namespace gpusmith {

/// A recipe or a profile, which can run commands. What is remembered is its content, so an edit asks again.
struct Trustable
{
    QString path;
    QString content;
};

struct Checkout;
/// Configuring a project runs its code. What is remembered is where it comes from.
Trustable sourceOf(const Checkout &checkout);

bool isTrusted(const Trustable &file);
Result<void> trust(const Trustable &file);

} // namespace gpusmith
