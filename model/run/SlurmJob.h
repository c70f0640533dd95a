#pragma once

#include "model/core/Text.h"
#include "model/system/Host.h"

#include <stop_token>

namespace gpusmith {

/// A job of ours, known by the folder that holds its script, its id and its journal.
class SlurmJob
{
public:
    struct Status
    {
        bool isActive = true; ///< Also while Slurm does not answer.
        QString state;        ///< Empty once Slurm has forgotten it, as it soon does without accounting.
        QString reason;
    };

    SlurmJob(const Host &host, QString folder);

    QString journalPath() const { return m_folder + "/journal"; }
    /// Empty until it has been submitted.
    QString id() const;
    /// The size that its log had before it began.
    qint64 logOffset() const;
    /// The ids of the steps that it has begun.
    QStringList steps() const;
    std::optional<int> exitCode() const;

    /// The job gets the \a secrets, which no script holds, from sbatch's environment. The error is sbatch's
    /// own.
    Result<void> submit(const QString &script, const Variables &secrets, const QString &logPath,
                        const std::stop_token &stop) const;
    Status status() const;
    void cancel() const;

private:
    QStringList clusterFlag() const;

    const Host &m_host;
    QString m_folder;
};

} // namespace gpusmith
