#pragma once

#include "model/configuration/Costs.h"
#include "model/log/Progress.h"
#include "model/run/Scheduler.h"

#include <QHash>

namespace gpusmith {

struct Budget
{
    int jobs = 1;
    qint64 mib = 0; ///< For the jobs together.
};

/// What a step is likely to cost: as in the earlier build, or else as steps with similar names in this one.
class CostModel
{
public:
    CostModel(const BuildCosts &earlier, qint64 guessMib);

    Job::Expectation expect(const QString &name) const;
    /// A step's cost so far.
    void observe(const QString &name, const StepCost &cost);
    void finish(const QString &name, const StepCost &cost);
    /// Drops a step without recording its cost.
    void forget(const QString &name);
    /// It was ended for lack of memory, so it needs at least this much.
    void raise(const QString &name, qint64 mib);

    /// The least and the most seconds left, given what the \a pending steps have already had. Nothing while
    /// there is no telling.
    std::optional<std::pair<double, double>> secondsLeft(const QHash<QString, double> &pending,
                                                         const std::optional<Progress> &progress,
                                                         const Budget &room) const;

private:
    struct Family
    {
        QList<qint64> latestPeaks;
        QHash<QString, StepCost> running;
        double seconds = 0;
        int count = 0;
    };

    QString familyOf(const QString &name) const;
    std::pair<double, double> firstRange(const QHash<QString, double> &pending, double stepsLeft,
                                         int jobs) const;

    StepCosts m_earlier;
    bool m_knowsEveryStep;
    qint64 m_guessMib;
    StepCosts m_finished;
    QHash<QString, qint64> m_floors;
    QHash<QString, Family> m_families;
    mutable QHash<QString, QString> m_familyNames;
    double m_secondsSpent = 0;
    qint64 m_peaksSum = 0;
};

} // namespace gpusmith
