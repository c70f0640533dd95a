#include "model/wizard/RunMonitor.h"

#include "model/system/Folders.h"

#include <QCoreApplication>
#include <QDateTime>

namespace gpusmith {

RunMonitor::RunMonitor(std::unique_ptr<Executor> executor, QObject *parent)
    : QObject(parent)
    , m_executor(std::move(executor))
{
    connect(m_executor.get(), &Executor::stepChanged, this, &RunMonitor::onStepChanged);
    connect(m_executor.get(), &Executor::logGrew, this, &RunMonitor::logGrew);
    connect(m_executor.get(), &Executor::progressed, this, [this](const Progress &progress) {
        m_progress = progress;
        Q_EMIT changed();
    });
    connect(m_executor.get(), &Executor::finished, this,
            [this](const Outcome &outcome) { std::exchange(m_done, {})(outcome); });
}

void RunMonitor::begin(const QString &logName)
{
    m_stages.clear();
    m_progress.reset();
    m_logPath = QString("%1/%2-%3-%4.log")
                    .arg(logFolder(), QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss.zzz"), logName,
                         QString::number(QCoreApplication::applicationPid()));
    Q_EMIT began();
    Q_EMIT changed();
}

void RunMonitor::expect(const Steps &steps)
{
    m_stages.removeIf([](const Stage &stage) { return stage.state == StepState::Waiting; });
    for (const Step &step : steps) {
        if (m_stages.isEmpty() || m_stages.last().state != StepState::Waiting
            || m_stages.last().title != step.stage)
            m_stages.append({.title = step.stage});
        m_stages.last().stepIds.append(step.id);
    }
    Q_EMIT changed();
}

void RunMonitor::run(const Steps &steps, std::function<void(const Outcome &)> done)
{
    m_done = std::move(done);
    m_executor->start(steps, m_logPath);
}

void RunMonitor::cancel()
{
    m_executor->cancel();
}

void RunMonitor::onStepChanged(const QString &id, StepState state)
{
    const auto stage =
        std::ranges::find_if(m_stages, [&](const Stage &each) { return each.stepIds.contains(id); });
    if (stage == m_stages.end())
        return;
    if (!stage->timer.isValid())
        stage->timer.start();
    stage->milliseconds = stage->timer.elapsed();
    if (state == StepState::Failed || state == StepState::Stopped)
        stage->state = state;
    else
        stage->state =
            state != StepState::Running && id == stage->stepIds.last() ? StepState::Done : StepState::Running;
    if (state == StepState::Running)
        m_progress.reset();
    Q_EMIT changed();
}

} // namespace gpusmith
