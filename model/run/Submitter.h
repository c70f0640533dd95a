#pragma once

#include "model/plan/Plan.h"
#include "model/system/Host.h"

namespace gpusmith {

struct JobStatus
{
    enum class State {
        Active,
        Completed,
        Failed,
        Cancelled,
        Ended,     ///< By its scheduler, over a limit for example.
        Forgotten, ///< Over, and only its journal can tell how.
    };

    State state = State::Active;
    Text remark;     ///< For people, while it is active.
    QString logLine; ///< Why it was ended, which not every scheduler writes into the log.
};

/// Hands a script to something that runs it without GPUsmith. A handle is the job's id, followed by a
/// semicolon and whatever else it takes to find the job. Every call blocks.
class Submitter
{
public:
    Submitter() = default;
    virtual ~Submitter() = default;
    Q_DISABLE_COPY_MOVE(Submitter)

    struct Submission
    {
        Plan plan;
        QString folder;    ///< For its script.
        QString logPath;   ///< Its output is to be appended there.
        Variables secrets; ///< No script holds them, so they must reach the job in another way.
    };

    /// Gives the handle.
    virtual std::expected<QString, Finding> submit(const Host &host, const Submission &submission,
                                                   const std::stop_token &stop) const = 0;
    /// Nothing if nobody answers.
    virtual std::optional<JobStatus> status(const Host &host, const QString &handle,
                                            const std::stop_token &stop) const = 0;
    virtual void cancel(const Host &host, const QString &handle) const = 0;
};

} // namespace gpusmith
