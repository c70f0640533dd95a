#pragma once

#include "model/core/Profile.h"

namespace gpusmith {

/// Where the wizard was left.
struct Session
{
    std::optional<Profile> profile;
    QString recipeFile;
    QString page;
    QMap<QString, Choices>
        projects; ///< What was chosen for each, by the name of its recipe or the place of its sources.
    QStringList sharedTools; ///< Installed for this machine, and not for one project.
    QString language;        ///< Empty for the system's.
};

Result<Session> readSession();
Result<void> saveSession(const Session &session);

} // namespace gpusmith
