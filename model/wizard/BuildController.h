#pragma once

#include "model/wizard/BuildRecorder.h"
#include "model/wizard/Claimer.h"
#include "model/wizard/SourceFetcher.h"

namespace gpusmith {

struct BuildRequest
{
    bool proofOnly = false;
    bool fetch = true; ///< Off if the sources were fetched a moment ago.
    bool applyFixes = false;
    bool force = false;
    bool waitsForBuildFolder = true; ///< Otherwise a busy one is a blocker.
    std::optional<BuildRecord> job;  ///< To follow, instead of starting anything.
};

/// Takes a draft through its downloads, its checks, the fetch, the build and the proof.
class BuildController : public QObject
{
    Q_OBJECT

public:
    explicit BuildController(Draft &draft, QObject *parent = nullptr);

    void start(const BuildRequest &request);
    void cancel();
    /// Changes the choices for the next start, and remembers not to offer the same again.
    void applyFix(const ChoicesPatch &patch);

    bool isRunning() const { return m_running; }
    /// It would go on without GPUsmith.
    bool isInJob() const { return m_running && m_isInJob; }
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
    void fixApplied(const gpusmith::Fix &fix);
    void finished();

private:
    void advanceWhenSettled();
    void advance();
    void download();
    void claimFolders(const Configuration &configuration);
    void onClaimed(const Claim &claim, bool hasWaited);
    void run(const Configuration &configuration);
    void follow(const BuildRecord &job);
    bool applyOneFix(const Findings &findings);
    bool prepareRetry(const Finding &cause);
    void onRunEnded(Outcome outcome);
    void finish(Outcome outcome);

    Draft &m_draft;
    BuildRequest m_request;
    QList<ChoicesPatch> m_triedFixes;
    Findings m_announced;
    Findings m_warnings;
    std::optional<Configuration> m_configuration;
    std::optional<Outcome> m_outcome;
    // Above the monitor, so that they outlive the run that it ends.
    std::optional<Claim> m_claim;
    std::unique_ptr<BuildRecorder> m_recorder;
    RunMonitor m_monitor;
    SourceFetcher m_fetcher;
    Claimer m_claimer;
    QStringList m_claimedFolders;
    LatestCall m_call;
    std::unique_ptr<QObject> m_waiter; ///< Exists while the draft is waited for.
    bool m_running = false;
    bool m_cancelled = false;
    bool m_hasDownloaded = false;
    bool m_isInJob = false;
};

} // namespace gpusmith
