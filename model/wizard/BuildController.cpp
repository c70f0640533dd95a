#include "model/wizard/BuildController.h"

#include "model/core/TextFile.h"
#include "model/export/ShellSyntax.h"
#include "model/run/DirectExecutor.h"
#include "model/wizard/Draft.h"
#include "model/wizard/Report.h"

namespace gpusmith {

using Phase = Step::Phase;
using Status = Outcome::Status;

BuildController::BuildController(const std::shared_ptr<const Host> &host, Draft &draft, QObject *parent)
    : QObject(parent)
    , m_draft(draft)
    , m_monitor(std::make_unique<DirectExecutor>(host))
    , m_fetcher(host, draft, m_monitor)
{
    connect(&m_fetcher, &SourceFetcher::finished, this, [this](const Outcome &outcome) {
        if (!outcome.succeeded())
            return finish(outcome);
        m_fetchWarnings = outcome.findings;
        advance();
    });
}

void BuildController::start(const BuildRequest &request)
{
    if (m_running)
        return;
    m_request = request;
    m_running = true;
    m_cancelled = false;
    m_appliedFixes.clear();
    m_announced.clear();
    m_fetchWarnings.clear();
    m_outcome.reset();
    m_monitor.begin(m_draft.recipe().name);
    Q_EMIT started();
    m_draft.whenSettled(this, [this] { advance(); });
}

/// Called again after the fetch and after each fix, because both change the plan and the findings.
void BuildController::advance()
{
    if (m_cancelled)
        return finish({.status = Status::Cancelled});
    if (!m_draft.configuration())
        return finish({.status = Status::BadInput, .summary = m_draft.configuration().error()});
    m_configuration = *m_draft.configuration();
    if (m_request.applyFixes && applyOneFix())
        return m_draft.whenSettled(this, [this] { advance(); });

    const Plan &plan = m_draft.plan();
    if (!m_request.proofOnly && !m_request.force && hasBlocker(m_draft.findings()))
        return finish({.status = Status::Blocked, .summary = m_draft.findings().first().message});
    if (!m_request.proofOnly && std::exchange(m_request.fetch, false)) {
        m_monitor.expect(plan.steps);
        return m_fetcher.start();
    }
    const Steps steps =
        m_request.proofOnly ? plan.stepsOf({Phase::Proof}) : plan.stepsOf({Phase::Build, Phase::Proof});
    if (!m_request.proofOnly) {
        m_announced = m_draft.findings();
        Q_EMIT checked(m_announced);
    }
    m_monitor.expect(steps);
    m_monitor.run(steps, [this](const Outcome &outcome) { finish(outcome); });
}

bool BuildController::applyOneFix()
{
    for (const Finding &finding : Findings(m_draft.findings())) {
        for (const Fix &fix : finding.fixes) {
            if (!fix.patch || m_appliedFixes.contains(*fix.patch))
                continue;
            m_appliedFixes.append(*fix.patch);
            m_request.fetch = m_request.fetch || fix.patch->completeCheckout;
            Q_EMIT fixApplied(fix.text);
            m_draft.edit([&](Choices &choices) { fix.patch->applyTo(choices); });
            return true;
        }
    }
    return false;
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

void BuildController::cancel()
{
    m_cancelled = m_running;
    m_fetcher.cancel();
}

void BuildController::finish(Outcome outcome)
{
    if (outcome.status == Status::Cancelled)
        outcome.summary = Text::tr("What was compiled is kept, and the next build continues from there.");
    else if (outcome.summary.isEmpty())
        outcome.summary = Text::tr("The recipe has no proof.");

    // What the build itself found comes first; the checks' findings may be why.
    const bool wasChecked =
        !m_request.proofOnly && outcome.status != Status::BadInput && outcome.status != Status::Cancelled;
    for (Finding finding : wasChecked ? m_draft.findings() : Findings()) {
        if (outcome.succeeded() && finding.severity == Severity::Blocker)
            finding.severity = Severity::Warning;
        if (finding.severity != Severity::Note)
            outcome.findings.append(finding);
    }
    const OptionValues pinned = m_configuration ? m_configuration->inputs.choices.options : OptionValues();
    for (const QString &name : std::as_const(outcome.unusedVariables)) {
        if (pinned.contains(name))
            outcome.findings.append(
                {"renamed-option", Severity::Warning,
                 Text::tr("The project never read %1. It may be misspelt, or renamed in this version.")
                     .arg(name)});
    }
    outcome.findings = ranked(outcome.findings + m_fetchWarnings);
    m_outcome = outcome;
    m_running = false;
    Q_EMIT finished();
}

QString BuildController::runLine(const QString &program) const
{
    if (!m_configuration)
        return program;
    const Step step{.action =
                        Step::Run{QStringList{program} + m_configuration->inputs.recipe.exampleArguments},
                    .environment = m_configuration->runEnvironment};
    return ShellSyntax().words(step).join(u' ');
}

} // namespace gpusmith
