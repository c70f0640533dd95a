#pragma once

#include "model/core/Finding.h"
#include "model/run/CostModel.h"
#include "model/run/Load.h"
#include "model/system/ProcessTable.h"

#include <QElapsedTimer>
#include <QTimer>

#include <stop_token>

namespace gpusmith {

class Host;

/// Times the jobs that ninja or make start, and keeps them within the memory by pausing or ending them. It
/// works from outside, so it needs nothing of the project. Lives on the thread that runs the tool.
class Governor : public QObject
{
    Q_OBJECT

public:
    Governor(const Host &host, const PacingLimits &pacing, std::stop_token stop, QObject *parent = nullptr);

    void watch(qint64 leader);
    void setProgress(const Progress &progress) { m_progress = progress; }
    /// Leaves nothing paused. Returns whether the tool failed by our doing, and is to be started again.
    bool release();

    const QList<TimedStep> &timeline() const { return m_timeline; }
    Findings findings() const;

Q_SIGNALS:
    void measured(const gpusmith::Load &load);

private:
    struct Tracked : Job
    {
        StepCost cost;
        double start = 0;
        bool isSmall = true; ///< Too small to be worth holding, so the scheduler is not asked.
        bool isHeld = false;
        QElapsedTimer ending;
    };

    void tick();
    void findJobs();
    void measure();
    void onGone(const Tracked &job);
    void decide();
    void apply(Tracked &job, Move::Kind move);
    void hold(Tracked &job, bool held) const;
    void report();
    double now() const { return double(m_clock.nsecsElapsed()) / 1e9; }

    const Host &m_host;
    PacingLimits m_pacing;
    qint64 m_budgetMib;
    CostModel m_costs;
    std::stop_token m_stop;
    ProcessTable m_table;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_leader = 0;
    QMap<qint64, Tracked> m_jobs;
    qint64 m_started = 0;
    qint64 m_usedMib = 0;
    qint64 m_otherMib = 0; ///< The tool's own, and all else that is no job.
    qint64 m_cpuTicks = 0;
    double m_measuredAt = 0;
    double m_reportedAt = 0;
    double m_busyAt = 0;
    bool m_brokeTheTool = false;
    std::optional<Progress> m_progress;
    QList<TimedStep> m_timeline;
    std::optional<TimedStep> m_oversized;
};

} // namespace gpusmith
