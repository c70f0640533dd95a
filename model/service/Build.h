#pragma once

#include "model/service/BuildRecorder.h"
#include "model/service/Claimer.h"
#include "model/service/Draft.h"
#include "model/service/Searcher.h"
#include "model/service/SourceFetcher.h"

namespace gpusmith {

/// How one build goes about its work. What it builds is in its draft.
struct BuildOptions
{
    bool proofOnly = false;
    bool rehearsalOnly = false; ///< It ends once the project has been configured, and is not in the history.
    bool fetchesAgain = true;   ///< Otherwise sources that are here are taken as they are.
    bool applyFixes = false;
    bool installsTools = false; ///< It also applies the fixes that download from conda-forge.
    bool force = false;
    bool waitsForBuildFolder = true;        ///< Otherwise a busy one is a blocker.
    std::optional<BuildRecord> jobToFollow; ///< Instead of starting anything.
    QList<ChoicesPatch> triedFixes;         ///< By the builds before it. They are not offered again.
};

using ExecutorFactory = std::function<std::unique_ptr<Executor>(const Place &, const RunRequest &)>;

/// One run of a build, from its checks to its proof. It works on a snapshot of the draft, and holds its locks
/// until it has finished.
class Build : public QObject
{
    Q_OBJECT

public:
    /// In their usual order. A download, a fix, a fetch, a wait, a search and a retry all lead back to
    /// Checking.
    enum class State {
        Probing,
        Downloading,
        Checking,
        Claiming,
        Fetching,
        Rehearsing,
        Running,
        Diagnosing,
        Searching,
        Recording,
        Finished
    };
    Q_ENUM(State)

    Build(std::unique_ptr<Draft> snapshot, BuildOptions options, RunMonitor &monitor,
          ExecutorFactory makeExecutor, QObject *parent = nullptr);
    /// Ends what runs here. A job goes on.
    ~Build() override;
    Q_DISABLE_COPY_MOVE(Build)

    void start();
    void cancel();

    State state() const { return m_state; }
    bool isRunning() const { return m_state != State::Finished; }
    /// It would go on without GPUsmith.
    bool isInJob() const { return m_state == State::Running && m_draft->place()->submitter(); }
    /// With the fixes that it applied.
    const Draft &draft() const { return *m_draft; }
    const BuildOptions &options() const { return m_options; }
    /// As it was last checked.
    const std::optional<Configuration> &configuration() const { return m_configuration; }
    /// Once it has finished.
    const std::optional<Outcome> &outcome() const { return m_outcome; }
    bool wasAnnounced(const Finding &finding) const;

Q_SIGNALS:
    void stateChanged(gpusmith::Build::State state);
    /// What the checks found that does not stop the build, before the wait begins.
    void checked(const gpusmith::Findings &findings);
    void fixApplied(const gpusmith::Fix &fix);
    void finished();

private:
    void enter(State state);
    void continueOrFinish(void (Build::*next)(const Configuration &));
    std::optional<Outcome> refusal() const;

    void onProbed(const Configuration &configuration);
    void download();
    void check();
    void announce();
    void onChecked(const Configuration &configuration);
    void claim(const Configuration &configuration);
    void onClaimed(const Claim &claim, bool hasWaited);
    void record(const Configuration &configuration);
    void fetch();
    void onFetched(const Outcome &outcome);
    void proceed(const Configuration &configuration);
    void rehearse(const Configuration &configuration);

    void run(const Configuration &configuration);
    void follow(const BuildRecord &job);
    void execute(const RunRequest &request);
    void diagnose(const Outcome &outcome);
    void onDiagnosed(Outcome outcome);
    void search(const Outcome &before);
    void onSearched(const Outcome &before, const SearchResult &result);
    void retryOrFinish(const Outcome &outcome);
    void finish(Outcome outcome);

    bool willFetch() const;
    bool mayFindOptions(const Outcome &failure) const;
    bool applyOneFix(const Findings &findings);
    bool prepareRetry(const Findings &findings);
    Outcome completed(Outcome outcome) const;

    std::unique_ptr<Draft> m_draft;
    BuildOptions m_options;
    RunMonitor &m_monitor;
    ExecutorFactory m_makeExecutor;
    State m_state = State::Probing;
    bool m_isCancelled = false;
    bool m_needsFetch = false;
    bool m_hasDownloaded = false;
    bool m_isRehearsing = false; ///< The steps that run are only those that configure.
    bool m_hasSearched = false;
    Steps m_rehearsed; ///< These have just run in the build folder.
    Findings m_announced;
    Findings m_warnings;
    std::optional<Configuration> m_configuration;
    std::optional<Outcome> m_outcome;

    std::optional<Claim> m_claim;
    QStringList m_claimedFolders;
    std::shared_ptr<BuildRecorder> m_recorder;
    SourceFetcher m_fetcher;
    Claimer m_claimer;
    Searcher m_searcher;
    LatestCall m_call;
    QMetaObject::Connection m_wait; ///< For the draft to settle.
};

} // namespace gpusmith
