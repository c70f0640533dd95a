#pragma once

#include "model/run/Executor.h"

namespace gpusmith {
class RunMonitor;
}

namespace gpusmith::cli {

/// A progress bar on a terminal, and a plain line now and then in a pipe.
class ProgressPrinter : public QObject
{
    Q_OBJECT

public:
    explicit ProgressPrinter(const RunMonitor &monitor, QObject *parent = nullptr);

private:
    void update();
    void showProgress(const QString &stage, const Progress &progress);

    const RunMonitor &m_monitor;
    QMap<qsizetype, StepState> m_toldStates;
    int m_toldTenth = -1;
    Text m_toldRemark;
    QString m_toldLog;
};

} // namespace gpusmith::cli
