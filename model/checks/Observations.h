#pragma once

#include "model/resolve/Configuration.h"
#include "model/system/Host.h"

namespace gpusmith {

struct WrittenFolder
{
    enum class Role { Source, Build, Prefix, Venv };

    Role role = Role::Build;
    QString path;
};

/// Every folder that the plan of this configuration writes to.
QList<WrittenFolder> writtenFolders(const Configuration &configuration);

/// What the checks need to know of the disk.
struct Observations
{
    QMap<QString, QString> unwritable; ///< A folder to write to, and the existing path that is in the way.
    QStringList missingHeaders;
    std::optional<qint64> freeMib;
    bool isConfigured = false;
    bool hasForeignCache = false; ///< The build folder was configured by something else.
};

/// Only reads.
Observations observe(const Host &host, const Configuration &configuration);

} // namespace gpusmith
