#include "model/store/BuildFolder.h"

#include "model/core/Hash.h"
#include "model/core/Typed.h"
#include "model/plan/CMakeSteps.h"
#include "model/system/Folders.h"
#include "model/system/Host.h"

#include <QDir>
#include <QDirListing>
#include <QFile>
#include <QLockFile>
#include <QThread>

namespace gpusmith {

using namespace std::chrono_literals;

namespace {

/// With links followed as far as the path exists, so that each folder has one name.
QString canonical(const Host &host, const QString &path)
{
    const QString existing = host.closestExisting(path);
    return QDir::cleanPath(host.realPath(existing) + u'/' + path.sliced(existing.size()));
}

Finding heldBy(const QLockFile &lock, const QString &buildFolder)
{
    qint64 pid = 0;
    QString machine;
    QString program;
    lock.getLockInfo(&pid, &machine, &program);
    return {.cause = "folder-in-use",
            .message =
                Text::tr("%1 is in use by %2, process %3 on %4.").arg(buildFolder, program, pid, machine),
            .fixes = {{Text::tr("Wait for that build, stop it, or choose another build folder.")}}};
}

/// The names at the top of the folder, with slashes between them. Its time is that of the last run's end.
QString inventoryOf(const QString &buildFolder)
{
    return stateFile(buildFolder, "inventory");
}

/// Never follows a link. Leaves the files that are newer than \a limit, if that is valid, and their folders.
void removeUpTo(const QFileInfo &entry, const QDateTime &limit)
{
    if (entry.isSymLink() || !entry.isDir()) {
        if (entry.isSymLink() || !limit.isValid() || entry.lastModified() <= limit)
            QFile::remove(entry.filePath());
        return;
    }
    for (const QDirListing::DirEntry &inner :
         QDirListing(entry.filePath(), QDirListing::IteratorFlag::IncludeHidden))
        removeUpTo(inner.fileInfo(), limit);
    QDir().rmdir(entry.filePath());
}

} // namespace

std::expected<Claim, Finding> claimBuildFolder(const Host &host, const QString &buildFolder)
{
    const QString locks = stateFolder() + "/locks/";
    const QString name = locks + shortHash(canonical(host, buildFolder));
    QDir().mkpath(locks);
    Claim claim{buildFolder, std::make_shared<QLockFile>(name + ".lock"), name + ".watchdog"};
    claim.lock->setStaleLockTime(0); // Only a holder's death frees it, however long the build takes.
    // A lock that cannot be written, on a full disk say, is no reason not to build.
    if (!claim.lock->tryLock(0) && claim.lock->error() == QLockFile::LockFailedError)
        return std::unexpected(heldBy(*claim.lock, buildFolder));

    const auto isTidyingUp = [&] {
        return host.read("/proc/" + host.read(claim.watchdogNotice).trimmed() + "/cmdline")
            .contains("gpusmith-watchdog");
    };
    for (const QDeadlineTimer patience(30s);
         host.exists(claim.watchdogNotice) && isTidyingUp() && !patience.hasExpired();)
        QThread::sleep(50ms);

    if (host.exists(inventoryOf(buildFolder))) {
        const QStringList built = host.read(inventoryOf(buildFolder)).split(u'/');
        claim.foreignEntries = host.list(buildFolder);
        claim.foreignEntries.removeIf([&](const QString &entry) { return built.contains(entry); });
    }

    constexpr qsizetype recentBuilds = 50;
    for (const BuildRecord &record : readHistory(host, recentBuilds).builds) {
        if (!record.slurmJob.isEmpty() && record.status == "running" && record.buildFolder == buildFolder)
            claim.job = record;
    }
    return claim;
}

void noteWhatWasBuilt(const Host &host, const Claim &claim)
{
    QStringList built = host.list(claim.buildFolder);
    built.removeIf([&](const QString &name) { return claim.foreignEntries.contains(name); });
    // A torn list only makes less of the folder ours.
    if (QFile file(inventoryOf(claim.buildFolder));
        host.exists(stateFile(claim.buildFolder, "ours")) && file.open(QIODevice::WriteOnly))
        file.write(built.join(u'/').toUtf8());
}

qint64 folderMib(const QString &folder)
{
    using Flag = QDirListing::IteratorFlag;
    qint64 bytes = 0;
    for (const QDirListing::DirEntry &entry :
         QDirListing(folder, Flag::Recursive | Flag::FilesOnly | Flag::IncludeHidden))
        bytes += entry.size();
    return (bytes >> 20) + 1;
}

Result<void> removeBuildFolder(const Host &host, const BuildRecord &record)
{
    const QString &folder = record.buildFolder;
    const auto isInside = [&](const QString &path) {
        return !path.isEmpty()
               && QString(canonical(host, absolutePath(path)) + u'/')
                      .startsWith(canonical(host, folder) + u'/');
    };
    const Choices &choices = record.profile.choices;
    const QString mark = stateFile(folder, "ours");
    if (!host.exists(folder))
        return {};
    if (QFileInfo(folder).isSymLink() || QFileInfo(QFileInfo(mark).path()).isSymLink() || !host.exists(mark)
        || std::ranges::any_of(QStringList{record.prefix, choices.source.location, choices.source.cloneFolder,
                                           choices.venv, QDir::homePath()},
                               isInside))
        return failure(
            Text::tr("%1 holds more than what GPUsmith built there, so it is left alone.").arg(folder));

    const auto claim = claimBuildFolder(host, folder);
    if (!claim || claim->job)
        return failure(claim ? Text::tr("%1 is in use by the Slurm job %2.")
                                   .arg(folder, claim->job.value_or(record).slurmJob)
                             : claim.error().message);
    // An unfinished build has written files of its own since the inventory.
    const QDateTime lastBuilt = host.exists(stateFile(folder, "unfinished"))
                                    ? QDateTime()
                                    : QFileInfo(inventoryOf(folder)).lastModified();
    for (const QString &name : host.list(folder)) {
        if (!claim->foreignEntries.contains(name))
            removeUpTo(QFileInfo(folder + u'/' + name), lastBuilt);
    }
    if (!QDir().rmdir(folder))
        return failure(Text::tr("The build's own files are gone. Others were left in %1: %2")
                           .arg(folder, summarise(host.list(folder))));
    return {};
}

} // namespace gpusmith
