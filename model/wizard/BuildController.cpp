#include "model/wizard/BuildController.h"

#include "model/core/TextFile.h"
#include "model/planning/MakePlan.h"
#include "model/run/DirectExecutor.h"
#include "model/store/CostStore.h"
#include "model/wizard/Draft.h"
#include "model/wizard/OutcomeFindings.h"
#include "model/wizard/Prober.h"
#include "model/wizard/Report.h"
#include "model/wizard/UseLines.h"

namespace gpusmith {

using Phase = Step::Phase;
using Status = Outcome::Status;

namespace {

Plan partToRun(Plan plan, bool proofOnly)
{
    plan.steps.removeIf([&](const Step &step) {
        return proofOnly ? step.phase != Phase::Proof && !step.always : step.phase < Phase::Build;
    });
    return plan;
}

QStringList foldersToClaim(const Configuration &configuration)
{
    return {configuration.buildFolder, configuration.inputs.checkout.folder, configuration.prefix,
            configuration.venv};
}

Outcome blockedBy(const Findings &findings)
{
    return {.status = Status::Blocked, .summary = findings.first().message, .findings = findings};
}

} // namespace

BuildController::BuildController(Draft &draft, QObject *parent)
    : QObject(parent)
    , m_draft(draft)
    , m_fetcher(draft, m_monitor)
{
    connect(&m_fetcher, &SourceFetcher::finished, this, [this](const Outcome &outcome) {
        m_request.fetch = !outcome.succeeded();
        if (!outcome.succeeded())
            return onRunEnded(outcome);
        m_warnings += outcome.findings;
        advance();
    });
    connect(&m_claimer, &Claimer::waiting, &m_monitor, &RunMonitor::setRemark);
    connect(&m_claimer, &Claimer::claimed, this, &BuildController::onClaimed);
    connect(&m_claimer, &Claimer::refused, this,
            [this](const Finding &reason) { finish(blockedBy({reason})); });
}

void BuildController::start(const BuildRequest &request)
{
    if (m_running)
        return;
    m_request = request;
    m_running = true;
    m_cancelled = m_hasDownloaded = m_isInJob = false;
    m_announced.clear();
    m_warnings.clear();
    m_outcome.reset();
    m_recorder = std::make_unique<BuildRecorder>();
    m_monitor.begin(m_draft.recipe().name);

    Q_EMIT started();
    advanceWhenSettled();
}

void BuildController::advanceWhenSettled()
{
    m_waiter = std::make_unique<QObject>();
    m_draft.whenSettled(m_waiter.get(), [this] {
        m_waiter.release()->deleteLater();
        advance();
    });
}

/// Called again after each download, fetch and fix, because all of them change the plan and the findings.
void BuildController::advance()
{
    if (m_cancelled)
        return finish({.status = Status::Cancelled});
    if (const Findings site = m_draft.prober().machine().placeProblems;
        !site.isEmpty() && m_draft.prober().mistake().isEmpty() && !m_request.job)
        return finish(blockedBy(site));
    if (!m_draft.configuration())
        return finish({.status = Status::BadInput, .summary = m_draft.configuration().error()});
    if (m_draft.isForDescribedMachine())
        return finish(
            {.status = Status::BadInput,
             .summary =
                 Text::tr("A build for a described machine can be checked and exported, but not run here.")});
    const Configuration configuration = m_configuration.emplace(*m_draft.configuration());
    if (m_request.job)
        return follow(*m_request.job);
    if (configuration.inputs.machine.awaitsDownloads && !std::exchange(m_hasDownloaded, true))
        return download();
    const bool willFetch =
        !m_request.proofOnly && m_request.fetch && !m_draft.plan().stepsOf({Phase::Fetch}).isEmpty();
    if (!m_request.proofOnly && !willFetch && m_draft.effort() != Draft::Effort::Try) {
        m_draft.setEffort(Draft::Effort::Try);
        return advanceWhenSettled();
    }
    if (m_request.applyFixes && applyOneFix(m_draft.findings()))
        return advanceWhenSettled();
    if (!m_request.proofOnly && !m_request.force && hasBlocker(m_draft.findings()))
        return finish(blockedBy(m_draft.findings()));
    if (!m_claim || m_claimedFolders != foldersToClaim(configuration))
        return claimFolders(configuration);

    if (!m_request.proofOnly)
        m_recorder->update(configuration, m_draft.plan(), m_monitor.logPath());
    if (!willFetch)
        return run(configuration);
    m_monitor.expect(m_draft.plan().stepsOf({Phase::Fetch, Phase::Build, Phase::Proof, Phase::Finish}));
    m_fetcher.start();
}

void BuildController::download()
{
    const Steps steps = m_draft.plan().stepsOf({Phase::Provision});
    Q_EMIT checked(m_announced = m_draft.findings());
    m_monitor.expect(steps);
    m_monitor.run(std::make_unique<DirectExecutor>(m_draft.host(), steps), [this](const Outcome &outcome) {
        if (!outcome.succeeded())
            return finish(outcome);
        m_draft.prober().refresh();
        advanceWhenSettled();
    });
}

void BuildController::claimFolders(const Configuration &configuration)
{
    m_claim.reset();
    m_claimedFolders = foldersToClaim(configuration);
    m_claimer.start(m_draft.host(),
                    {.folder = m_claimedFolders.first(),
                     .otherFolders = m_claimedFolders.mid(1),
                     .prefix = configuration.prefix,
                     .waitsForFolder = m_request.waitsForBuildFolder,
                     .foreign = m_request.force ? ForeignLocks::Clear : ForeignLocks::Respect});
}

void BuildController::onClaimed(const Claim &claim, bool hasWaited)
{
    m_claim = claim;
    m_request.job = claim.job;
    if (claim.job && !m_draft.choices().site.slurm)
        return finish(blockedBy({{.cause = "folder-in-use",
                                  .message = Text::tr("%1 is in use by the Slurm job %2.")
                                                 .arg(claim.buildFolder, claim.job->slurmJob)}}));
    // The other build may have switched the checkout to another version.
    if (hasWaited) {
        m_request.fetch = true;
        m_draft.refresh();
    }
    advanceWhenSettled();
}

void BuildController::run(const Configuration &configuration)
{
    if (!m_request.proofOnly)
        Q_EMIT checked(m_announced = m_draft.findings());
    const Plan plan = partToRun(m_draft.runPlan(), m_request.proofOnly);
    DirectExecutor::Settings settings{.watchdogNotice = m_claim.value_or(Claim()).lock.watchdogNotice};
    if (m_draft.isPaced())
        settings.pacing = {configuration.pacedJobs(), configuration.inputs.choices.memoryMib,
                           configuration.inputs.recipe.memoryPerJobMib, configuration.costs};

    const auto place = placeOf(configuration.inputs.choices.site);
    m_isInJob = place->submitter() != nullptr;
    auto executor = place->executor({m_draft.host(), plan, settings, m_recorder->folder()});
    m_monitor.expect(plan.steps);
    m_monitor.run(std::move(executor), [this](const Outcome &outcome) { onRunEnded(outcome); });
}

void BuildController::follow(const BuildRecord &job)
{
    const Plan plan = partToRun(m_draft.plan(), false);
    m_isInJob = true;
    m_recorder->resume(job);
    m_monitor.resume(job.logPath);
    m_monitor.expect(plan.steps);
    m_monitor.run(placeOf(job.profile.choices.site)->executor({m_draft.host(), plan, {}, job.folder}),
                  [this](const Outcome &outcome) { onRunEnded(outcome); });
}

void BuildController::applyFix(const ChoicesPatch &patch)
{
    m_triedFixes.append(patch);
    m_draft.apply(patch);
}

bool BuildController::applyOneFix(const Findings &findings)
{
    for (const Finding &finding : Findings(findings)) {
        for (const Fix &fix : finding.fixes) {
            if (!fix.patch || fix.patch->needsConsent() || m_triedFixes.contains(*fix.patch))
                continue;
            m_request.fetch |= fix.patch->completeCheckout;
            Q_EMIT fixApplied(fix);
            applyFix(*fix.patch);
            return true;
        }
    }
    return false;
}

bool BuildController::prepareRetry(const Finding &cause)
{
    // Fewer jobs change nothing but the wait, so that needs no asking.
    const int fewer = m_configuration ? m_configuration->pacedJobs() / 2 : 0;
    if (cause.cause != "compiler-oom" || m_isInJob || fewer == 0)
        return m_request.applyFixes && applyOneFix({cause});
    m_draft.limitJobs(fewer);
    m_warnings << Finding{"compiler-oom", Severity::Warning,
                          Text::tr("A compiler was killed, so the build went on with fewer at once.")};
    return true;
}

void BuildController::onRunEnded(Outcome outcome)
{
    m_request.job.reset();
    const Configuration configuration = m_configuration.value_or(Configuration());
    m_call.start(
        [host = m_draft.host(), configuration, outcome, claim = m_claim](const std::stop_token &) {
            if (claim)
                noteWhatWasBuilt(*host, *claim);
            if (!outcome.timeline.isEmpty())
                saveCosts(configuration, outcome);
            saveCacheResult(configuration.inputs, outcome);
            return std::pair(findingsOf(outcome, configuration, *host), host->exists(configuration.prefix));
        },
        [this, outcome](const std::pair<Findings, bool> &seen) mutable {
            outcome.findings = withoutFixes(seen.first, m_triedFixes);
            outcome.hasInstallation = seen.second;
            const bool mayRetry =
                outcome.status == Status::Failed && !m_cancelled && !outcome.findings.isEmpty();
            if (mayRetry)
                outcome.summary = outcome.findings.first().message;
            if (!mayRetry || !prepareRetry(outcome.findings.first()))
                return finish(outcome);
            // Each attempt is a build of its own in the history, and a job of its own.
            m_recorder->finish(outcome, m_monitor.stages());
            m_recorder = std::make_unique<BuildRecorder>();
            m_draft.refresh();
            advanceWhenSettled();
        });
}

void BuildController::cancel()
{
    m_cancelled = m_running;
    m_fetcher.cancel();
    // A node's probe may stand in the queue for hours, and another build take as long.
    if (std::exchange(m_waiter, nullptr) || m_claimer.cancel())
        finish({.status = Status::Cancelled});
}

void BuildController::finish(Outcome outcome)
{
    if (outcome.status == Status::Cancelled)
        outcome.summary = Text::tr("What was compiled is kept, and the next build continues from there.");
    else if (outcome.summary.isEmpty())
        outcome.summary =
            m_draft.plan().stepsOf({Phase::Proof}).isEmpty()
                ? Text::tr("The recipe has no proof.")
                : Text::tr("The recipe's proof passed, but it does not tell whether the GPU was used.");

    // What the build itself found comes first; the checks' findings may be why.
    const bool wasChecked =
        !m_request.proofOnly && outcome.status != Status::BadInput && outcome.status != Status::Cancelled;
    for (Finding finding : wasChecked ? m_draft.findings() : Findings()) {
        if (outcome.succeeded() && finding.severity == Severity::Blocker)
            finding.severity = Severity::Warning;
        if (finding.severity != Severity::Note
            && !std::ranges::contains(outcome.findings, finding.message, &Finding::message))
            outcome.findings.append(finding);
    }
    outcome.findings = ranked(outcome.findings + m_warnings);
    std::exchange(m_recorder, nullptr)->finish(outcome, m_monitor.stages());
    m_claim.reset();
    m_draft.limitJobs(0);
    if (outcome.succeeded()) {
        m_triedFixes.clear();
        m_draft.edit([](Choices &choices) { choices.forgetCaches = false; });
    }
    m_outcome = outcome;
    m_running = false;
    Q_EMIT finished();
}

Result<void> BuildController::saveReport(const QString &path) const
{
    if (!m_configuration || !m_outcome)
        return failure(Text::tr("There is no build to report on."));
    return writeTextFile(path, writeReport(*m_configuration, *m_outcome));
}

bool BuildController::wasAnnounced(const Finding &finding) const
{
    return std::ranges::contains(m_announced, finding.message, &Finding::message);
}

QString BuildController::runLine(const QString &program) const
{
    return m_configuration ? gpusmith::runLine(program, *m_configuration) : program;
}

} // namespace gpusmith
