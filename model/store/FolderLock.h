#pragma once

#include "model/core/Finding.h"

#include <memory>

class QLockFile;

namespace gpusmith {

class Host;

/// Keeps other builds out of a folder, for as long as this or a copy of it lives.
struct FolderLock
{
    std::shared_ptr<QLockFile> file;
    /// Names the watchdog that tidies up there, should the holder be killed.
    QString watchdogNotice;
};

/// Whether a lock's holder on another machine still lives cannot be seen from here.
enum class ForeignLocks { Respect, Clear };

/// The error says who has it. If its holder was killed, this waits until the holder's processes have gone
/// too.
std::expected<FolderLock, Finding> lockFolder(const Host &host, const QString &folder,
                                              ForeignLocks foreign = ForeignLocks::Respect);

/// Whether it has a lock file, even a stale one.
bool hasLock(const Host &host, const QString &folder);

/// With links followed as far as the path exists, so that each folder has one name.
QString canonicalPath(const Host &host, const QString &path);

} // namespace gpusmith
