#pragma once

#include "model/recipe/Recipe.h"

namespace gpusmith {

/// The built-in recipes, and those in the user's folder.
struct RecipeLibrary
{
    QList<Recipe> recipes;        ///< Those that need no Python first, and those for any project last.
    QMap<QString, Text> mistakes; ///< By the name of the folder, or of the file without its ending.

    static RecipeLibrary load(const QString &userFolder);

    /// By name, or else as the path of a recipe's file or folder.
    Result<Recipe> find(const QString &nameOrFile) const;
};

} // namespace gpusmith
