#pragma once

#include "model/system/Process.h"

#include <expected>
#include <optional>

namespace gpusmith {

/// A machine's files and programs. Probes, checks and jobs reach it through this interface alone.
/// Any call may block, and may come from any thread.
class Host
{
public:
    struct FileInfo
    {
        bool exists = false;
        bool isFolder = false;
        bool isExecutable = false;
        bool isWritable = false;
        QString group;
    };

    Host() = default;
    virtual ~Host() = default;
    Q_DISABLE_COPY_MOVE(Host)

    virtual ProcessResult run(const Command &command, const ProcessControl &control) const = 0;
    /// The start of a file, up to a few megabytes; empty if it cannot be read.
    virtual QString read(const QString &path) const = 0;
    /// Replaces the file in one step, and makes missing folders. The error is in the system's words.
    virtual std::expected<void, QString> write(const QString &path, const QString &content) const = 0;
    virtual QStringList list(const QString &folder) const = 0;
    virtual FileInfo stat(const QString &path) const = 0;
    /// With links followed; empty if there is no such file.
    virtual QString realPath(const QString &path) const = 0;
    virtual std::optional<QString> variable(const QString &name) const = 0;
    virtual std::optional<qint64> freeBytes(const QString &folder) const = 0;

    bool exists(const QString &path) const { return stat(path).exists; }
    QStringList pathFolders() const;
    /// The first program of that name on PATH, or else in \a otherFolders.
    QString findProgram(const QString &name, const QStringList &otherFolders = {}) const;
    /// Existing paths that match, in natural order. Any part of the pattern may hold a "*".
    QStringList glob(const QString &pattern) const;
    /// \a path, or its closest ancestor that exists.
    QString closestExisting(const QString &path) const;
};

} // namespace gpusmith
