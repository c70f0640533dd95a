#pragma once

#include "model/core/Finding.h"
#include "model/store/History.h"

#include <memory>

class QLockFile;

namespace gpusmith {

/// The right to work in a build folder, for as long as this or a copy of it lives.
struct Claim
{
    QString buildFolder;
    std::shared_ptr<QLockFile> lock;
    QString watchdogNotice;
    std::optional<BuildRecord> job; ///< A Slurm job that is at work there.
    QStringList foreignEntries;     ///< Put there by someone else, between two builds.
};

/// The error says who has it. If its holder was killed, this waits until the holder's processes have gone
/// too.
std::expected<Claim, Finding> claimBuildFolder(const Host &host, const QString &buildFolder);

/// After a run: remembers what in the folder is the build's own.
void noteWhatWasBuilt(const Host &host, const Claim &claim);

qint64 folderMib(const QString &folder);
/// Deletes a build's folder, if GPUsmith made it, nobody is using it, and it holds no sources or
/// installation. What someone else has put there stays.
Result<void> removeBuildFolder(const Host &host, const BuildRecord &record);

} // namespace gpusmith
