#pragma once

#include "model/recipe/Recipe.h"
#include "model/service/RunMonitor.h"
#include "model/system/LatestCall.h"

namespace gpusmith {

class Draft;
struct Configuration;

/// Finds the options that the recipe does not explain, by configuring the project in a scratch folder.
/// That runs the project's own code, so it happens only when asked for.
class OptionDiscovery : public QObject
{
    Q_OBJECT

public:
    explicit OptionDiscovery(Draft &draft, QObject *parent = nullptr);

    /// Why it cannot start now; empty if it can.
    Text obstacle() const;
    void start();
    void cancel();

    bool isRunning() const { return m_monitor.isRunning() || m_reading.isPending(); }
    const QList<Option> &options() const { return m_options; }
    const QStringList &targets() const { return m_targets; }
    /// Whether the project's own default is unknown, because the option was pinned while it was configured.
    bool wasPinned(const QString &name) const { return m_pinned.contains(name); }
    /// Why the latest attempt failed, and switches that look as if they turn the chosen back end on.
    Findings findings() const;

Q_SIGNALS:
    void changed();
    void finished();

private:
    void collect(const QString &folder, const Configuration &scratch, const QStringList &ours,
                 const Outcome &outcome);
    void forgetIfStale();

    Draft &m_draft;
    RunMonitor m_monitor;
    LatestCall m_reading;
    QString m_subject; ///< The recipe and revision that the options belong to.
    QList<Option> m_options;
    QStringList m_targets;
    QStringList m_pinned;
    Findings m_problems;
};

} // namespace gpusmith
