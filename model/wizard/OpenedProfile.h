#pragma once

#include "model/core/Profile.h"
#include "model/store/Trust.h"

namespace gpusmith {

struct RecipeLibrary;

/// A profile, or a recipe file by itself, that has been read and not yet used.
struct OpenedProfile
{
    Profile profile;
    QString recipeFile; ///< Empty for a recipe that is known by name.
    QList<Trustable> untrustedFiles;
    QString whatWouldRun;

    static Result<OpenedProfile> open(const QString &path, const RecipeLibrary &library);
    /// Trusts the files as they were when they were read.
    Result<void> accept() const;
};

} // namespace gpusmith
