#pragma once

#include "model/recipe/Recipe.h"

namespace gpusmith {

/// A mistake is reported with its file, line and key.
Result<Recipe> readRecipe(const QString &path);

QString recipeFileIn(const QString &folder);

} // namespace gpusmith
