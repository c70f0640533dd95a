#pragma once

#include "model/core/Profile.h"
#include "model/library/RecipeLibrary.h"
#include "model/store/Trust.h"

namespace gpusmith {

/// A recipe and choices that have been read, and not yet used. All that reads or accepts one blocks.
struct Project
{
    Recipe recipe;
    Choices choices;
    QList<Trustable> untrustedFiles;
    bool wasRecognised = false; ///< A folder or an address was given in place of the recipe.

    /// \a profileFile is where the profile was read from, if that must be trusted too.
    static Result<Project> open(const Profile &profile, const RecipeLibrary &library,
                                const QString &profileFile = {});
    /// A profile, a recipe by itself, or a project's folder.
    static Result<Project> openFile(const QString &path, const RecipeLibrary &library);

    /// For an export, which runs none of the recipe's code.
    void waiveTrustInRecipe();
    /// For the user to read before accepting it.
    QString whatWouldRun() const;
    /// Trusts the files as they were when they were read.
    Result<void> accept() const;
    /// Why it must not be used yet.
    std::optional<Finding> distrust() const;
};

} // namespace gpusmith
