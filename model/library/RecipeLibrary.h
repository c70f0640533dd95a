#pragma once

#include "model/recipe/Recipe.h"

namespace gpusmith {

/// The built-in recipes, and those in the user's folder.
struct RecipeLibrary
{
    QList<Recipe> recipes;        ///< Those that need no Python first, and those for any project last.
    QMap<QString, Text> mistakes; ///< By file name, without its ending.

    static RecipeLibrary load(const QString &userFolder);

    /// By name, or else as the path of a recipe file.
    Result<Recipe> find(const QString &nameOrFile) const;
};

} // namespace gpusmith
