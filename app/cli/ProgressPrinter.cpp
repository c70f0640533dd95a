#include "app/cli/ProgressPrinter.h"

#include "app/cli/Console.h"
#include "model/core/TextValues.h"
#include "model/service/RunMonitor.h"
#include "model/system/Terminal.h"

namespace gpusmith::cli {

ProgressPrinter::ProgressPrinter(const RunMonitor &monitor, QObject *parent)
    : QObject(parent)
    , m_monitor(monitor)
{
    connect(&monitor, &RunMonitor::changed, this, &ProgressPrinter::update);
}

void ProgressPrinter::update()
{
    if (const Text remark = m_monitor.remark(); std::exchange(m_toldRemark, remark) != remark)
        tell(remark.toString());
    const QList<RunMonitor::Stage> &stages = m_monitor.stages();
    for (qsizetype at = 0; at < stages.size(); ++at) {
        const RunMonitor::Stage &stage = stages[at];
        if (stage.state == StepState::Waiting)
            m_toldStates.remove(at);
        if (stage.state != m_toldStates.value(at, StepState::Waiting)) {
            if (std::exchange(m_toldLog, m_monitor.logPath()) != m_monitor.logPath())
                tell(Text::tr("Log: %1").arg(m_monitor.logPath()).toString());
            m_toldStates.insert(at, stage.state);
            m_toldTenth = -1;
            if (stage.state == StepState::Running)
                tell(stage.title.toString() + "…");
            else if (stage.state == StepState::Done)
                tell(Text::tr("%1: done in %2").arg(stage.title, formatDuration(stage.elapsed())).toString());
        }
        if (const auto &progress = m_monitor.progress(); progress && stage.state == StepState::Running)
            showProgress(stage.title.toString(), *progress);
    }
}

void ProgressPrinter::showProgress(const QString &stage, const Progress &progress)
{
    constexpr int barWidth = 24;
    const double fraction = std::clamp(double(progress.done) / std::max(progress.total, 1), 0.0, 1.0);
    const Text left = m_monitor.timeLeft();
    const QString count =
        progress.amount().toString() + (left.isEmpty() ? QString() : ", " + left.toString());
    if (const std::optional<int> columns = terminalColumns()) {
        const QString bar = QString(int(fraction * barWidth), u'#').leftJustified(barWidth, u'.');
        QString line = QString("[" + bar + "] " + count + "  " + progress.activity).left(*columns);
        while (!line.isEmpty() && columnsOf(line) >= *columns) // A line that wraps cannot be redrawn.
            line.chop(1);
        showStatusLine(line);
    } else if (const int tenth = int(fraction * 10); std::exchange(m_toldTenth, tenth) != tenth) {
        tell(stage + ": " + count);
    }
}

} // namespace gpusmith::cli
