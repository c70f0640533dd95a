#pragma once

#include "model/run/Executor.h"

#include <QElapsedTimer>

#include <memory>

namespace gpusmith {

/// Starts steps on an executor, and keeps what there is to show of them: stages, progress and the log.
class RunMonitor : public QObject
{
    Q_OBJECT

public:
    struct Stage
    {
        Text title;
        QStringList stepIds;
        StepState state = StepState::Waiting;
        QElapsedTimer timer;
        qint64 milliseconds = 0;

        qint64 elapsed() const { return state == StepState::Running ? timer.elapsed() : milliseconds; }
    };

    explicit RunMonitor(std::unique_ptr<Executor> executor, QObject *parent = nullptr);

    /// Opens a new log, which is written only once a step runs.
    void begin(const QString &logName);
    /// Shows these steps as still to come, after the stages that have already run.
    void expect(const Steps &steps);
    void run(const Steps &steps, std::function<void(const Outcome &)> done);
    void cancel();

    bool isRunning() const { return bool(m_done); }
    const QList<Stage> &stages() const { return m_stages; }
    const std::optional<Progress> &progress() const { return m_progress; }
    QString logPath() const { return m_logPath; }

Q_SIGNALS:
    void began();
    void changed();
    void logGrew();

private:
    void onStepChanged(const QString &id, StepState state);

    std::unique_ptr<Executor> m_executor;
    std::function<void(const Outcome &)> m_done;
    QList<Stage> m_stages;
    std::optional<Progress> m_progress;
    QString m_logPath;
};

} // namespace gpusmith
