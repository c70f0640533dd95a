#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

struct WrittenFolder
{
    enum class Role { Source, Build, Prefix, Venv };

    Role role = Role::Build;
    QString path;
};

/// Every folder that the plan of this configuration writes to.
QList<WrittenFolder> writtenFolders(const Configuration &configuration);

/// What becomes of an earlier installation if this build fails.
Text describeFallback(const Configuration &configuration);

} // namespace gpusmith
