#pragma once

#include "model/wizard/RunMonitor.h"
#include "model/wizard/SourceFetcher.h"

namespace gpusmith {

struct BuildRequest
{
    bool proofOnly = false;
    bool fetch = true; ///< Off if the sources were fetched a moment ago.
    bool applyFixes = false;
    bool force = false;
};

/// Takes a draft through its checks, the fetch, the build and the proof.
class BuildController : public QObject
{
    Q_OBJECT

public:
    BuildController(const std::shared_ptr<const Host> &host, Draft &draft, QObject *parent = nullptr);

    void start(const BuildRequest &request);
    void cancel();

    bool isRunning() const { return m_running; }
    const RunMonitor &monitor() const { return m_monitor; }
    /// As they were when the latest build started, whatever has been edited since.
    const std::optional<Configuration> &configuration() const { return m_configuration; }
    const std::optional<Outcome> &outcome() const { return m_outcome; }
    /// The command that starts one of the outcome's programs.
    QString runLine(const QString &program) const;

    Result<void> saveReport(const QString &path) const;
    bool wasAnnounced(const Finding &finding) const;

Q_SIGNALS:
    void started();
    /// What the checks found that does not stop the build, before the wait begins.
    void checked(const gpusmith::Findings &findings);
    void fixApplied(const gpusmith::Text &fix);
    void finished();

private:
    void advance();
    bool applyOneFix();
    void finish(Outcome outcome);

    Draft &m_draft;
    RunMonitor m_monitor;
    SourceFetcher m_fetcher;
    BuildRequest m_request;
    QList<ChoicesPatch> m_appliedFixes;
    Findings m_announced;
    Findings m_fetchWarnings;
    std::optional<Configuration> m_configuration;
    std::optional<Outcome> m_outcome;
    bool m_running = false;
    bool m_cancelled = false;
};

} // namespace gpusmith
