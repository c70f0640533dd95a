#include "model/store/History.h"

#include "model/core/DataTable.h"
#include "model/core/Secrets.h"
#include "model/place/Place.h"
#include "model/run/JobFolder.h"
#include "model/run/Outcome.h"
#include "model/store/FolderLock.h"
#include "model/store/StoredFile.h"
#include "model/system/Folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QLockFile>

namespace gpusmith {

namespace {

constexpr int recordFormat = 1;

QString historyFolder()
{
    return stateFolder() + "/history";
}

QList<std::pair<QString, QString *>> textsOf(BuildRecord &record)
{
    return {{"title", &record.title},
            {"recipe_file", &record.recipeFile},
            {"commit", &record.commit},
            {"build_dir", &record.buildFolder},
            {"prefix", &record.prefix},
            {"log", &record.logPath},
            {"proof_report", &record.proofReport},
            {"status", &record.status},
            {"summary", &record.summary}};
}

/// For a record that says "running": whoever wrote that may be gone.
QString presentStatus(const BuildRecord &record, const Host &host)
{
    if (record.slurmJob.isEmpty()) {
        QLockFile lock(record.lockPath());
        lock.setStaleLockTime(0);
        // A holder on another machine cannot be seen to be dead, but its folder may have been cleared.
        return lock.tryLock(0) || !hasLock(host, record.buildFolder) ? QString("interrupted") : record.status;
    }
    const JobFolder job(host, record.folder);
    const Submitter *submitter = placeOf(record.profile.choices.site)->submitter();
    if (!job.exitCode())
        return submitter && job.status(*submitter).state == JobStatus::State::Active ? record.status
                                                                                     : QString("interrupted");
    Outcome outcome;
    readReport(host.read(record.proofReport), outcome);
    return statusId(job.exitCode() == 0 ? outcome.status : Outcome::Status::Failed);
}

Result<BuildRecord> recordFrom(const QJsonObject &object, const QString &folder, const Host &host)
{
    const Result<Profile> profile =
        DataTable::parse(object.value("profile").toString(), folder + "/record.json").and_then(Profile::read);
    if (!profile)
        return failure(profile.error());
    BuildRecord record{.folder = folder,
                       .profile = *profile,
                       .started = QDateTime::fromString(object.value("started").toString(), Qt::ISODate)};
    for (const auto &[key, text] : textsOf(record))
        *text = object.value(key).toString();
    for (const auto &stage : object.value("stages").toArray())
        record.stageMilliseconds.emplace_back(stage.toObject().value("name").toString(),
                                              stage.toObject().value("ms").toInteger());
    record.slurmJob = JobFolder(host, folder).id();
    if (record.status == "running") {
        record.isUnseen = !record.slurmJob.isEmpty();
        record.status = presentStatus(record, host);
        record.wasCutOff = !record.isUnseen && record.status == "interrupted";
    }
    return record;
}

} // namespace

QString newRecordFolder()
{
    return historyFolder() + u'/' + QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmss.zzz-")
           + QString::number(QCoreApplication::applicationPid());
}

Result<void> saveRecord(const BuildRecord &record)
{
    QJsonArray stages;
    for (const auto &[name, milliseconds] : record.stageMilliseconds)
        stages.append(QJsonObject{{"name", name}, {"ms", milliseconds}});
    QJsonObject object{{"profile", record.profile.write()},
                       {"started", record.started.toUTC().toString(Qt::ISODate)},
                       {"stages", stages}};
    BuildRecord copy = record;
    for (const auto &[key, text] : textsOf(copy))
        object.insert(key, withoutCredentials(*text));
    return writeStored(record.folder + "/record.json", recordFormat, object);
}

History readHistory(const Host &host, qsizetype most)
{
    History history;
    for (const QString &name :
         QDir(historyFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        const QString folder = historyFolder() + u'/' + name;
        const Result<QJsonObject> object = readStored(folder + "/record.json", recordFormat);
        if (object && object->isEmpty())
            continue;
        if (const Result<BuildRecord> record =
                object.and_then([&](const QJsonObject &read) { return recordFrom(read, folder, host); }))
            history.builds << *record;
        else
            history.problems << record.error();
        if (history.builds.size() == most)
            break;
    }
    return history;
}

Text BuildRecord::label() const
{
    const QString joint = " for ";
    return title.contains(joint)
               ? Text::tr("%1 for %2").arg(title.section(joint, 0, -2), title.section(joint, -1))
               : Text::verbatim(title);
}

} // namespace gpusmith
