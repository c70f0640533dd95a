#pragma once

#include "model/log/Progress.h"
#include "model/run/Outcome.h"

#include <QFuture>
#include <QObject>

#include <atomic>
#include <stop_token>

namespace gpusmith {

enum class StepState { Waiting, Running, Skipped, Done, Failed, Stopped };

/// Carries out one list of steps somewhere, appending their output to a log file. Its signals come from a
/// worker thread.
class Executor : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    /// Waits until the work has ended, or has let go of what runs elsewhere.
    ~Executor() override;
    Q_DISABLE_COPY_MOVE(Executor)

    virtual void start(const QString &logPath) = 0;
    /// finished() follows once nothing is running any more.
    void cancel();
    /// True after cancel(); false if GPUsmith is merely closing.
    bool wasCancelled() const { return m_cancelled; }

Q_SIGNALS:
    void stepChanged(const QString &id, gpusmith::StepState state);
    void progressed(const gpusmith::Progress &progress);
    void measured(const gpusmith::Load &load);
    /// What there is to say while no step runs, such as a job's place in the queue.
    void waiting(const gpusmith::Text &status);
    void logGrew();
    void finished(const gpusmith::Outcome &outcome);

protected:
    /// \a work must own all that it uses.
    void launch(std::function<Outcome(std::stop_token)> work);

private:
    std::stop_source m_stop;
    std::atomic<bool> m_cancelled = false;
    QFuture<void> m_work;
};

} // namespace gpusmith
