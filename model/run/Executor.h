#pragma once

#include "model/log/Progress.h"
#include "model/plan/Plan.h"
#include "model/run/Outcome.h"

#include <QObject>

namespace gpusmith {

enum class StepState { Waiting, Running, Skipped, Done, Failed, Stopped };

/// Carries out steps somewhere, appending their output to a log file.
class Executor : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void start(const Steps &steps, const QString &logPath) = 0;
    /// finished() follows once nothing is running any more.
    virtual void cancel() = 0;

Q_SIGNALS:
    void stepChanged(const QString &id, gpusmith::StepState state);
    void progressed(const gpusmith::Progress &progress);
    void logGrew();
    void finished(const gpusmith::Outcome &outcome);
};

} // namespace gpusmith
