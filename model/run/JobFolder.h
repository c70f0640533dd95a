#pragma once

#include "model/run/Submitter.h"

namespace gpusmith {

/// Holds a job's script, its handle and its journal, so that any later GPUsmith can follow the job.
class JobFolder
{
public:
    JobFolder(const Host &host, QString path);

    QString path() const { return m_path; }
    QString journalPath() const { return m_path + "/journal"; }

    Result<void> noteSubmission(const QString &handle, qint64 logOffset) const;
    /// Empty until it has been submitted.
    QString handle() const;
    QString id() const { return handle().section(u';', 0, 0); }
    /// The size that its log had before it began.
    qint64 logOffset() const;
    /// The ids of the steps that it has begun.
    QStringList steps() const;
    std::optional<int> exitCode() const;
    /// Blocks while it asks.
    JobStatus status(const Submitter &submitter, const std::stop_token &stop = {}) const;

private:
    const Host &m_host;
    QString m_path;
};

} // namespace gpusmith
