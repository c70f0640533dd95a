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

struct Profile;
struct Recipe;
/// What of a profile and its recipe decides which code runs, for the user to read before accepting them. The
/// recipe's own commands are listed only if \a withRecipe.
QString whatWouldRun(const Profile &profile, const Recipe &recipe, bool withRecipe);

} // namespace gpusmith
