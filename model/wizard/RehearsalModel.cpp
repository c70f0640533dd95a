#include "model/wizard/RehearsalModel.h"

#include "model/checks/Rehearsal.h"
#include "model/log/Causes.h"
#include "model/source/Git.h"
#include "model/store/Trust.h"

namespace gpusmith {

RehearsalModel::RehearsalModel(Draft &draft, QObject *parent)
    : QObject(parent)
    , m_draft(draft)
{
    connect(&draft, &Draft::changed, this, &RehearsalModel::update);
    connect(&m_monitor, &RunMonitor::changed, this, &RehearsalModel::changed);
}

void RehearsalModel::setActive(bool active, bool mayRun)
{
    m_mayRun = mayRun;
    if (std::exchange(m_isActive, active) != active)
        forget();
}

void RehearsalModel::forget()
{
    m_trust.abandon();
    m_outcome = {};
    m_subject = {m_draft.choices(), m_draft.orders()};
    enter(State::Waiting);
    if (m_build)
        m_build->cancel();
    update();
}

void RehearsalModel::update()
{
    if (m_subject != std::pair(m_draft.choices(), m_draft.orders()))
        return forget();
    const bool isBusy = m_trust.isPending() || (m_build && m_build->isRunning());
    if (!m_isActive || isBusy || !m_draft.isSettled()
        || (m_state != State::Waiting && m_state != State::Impossible))
        return;
    if (!m_mayRun || hasBlocker(m_draft.findings())
        || !m_draft.configuration().transform(canRehearse).value_or(false))
        return enter(State::Impossible);

    const Checkout &checkout = m_draft.configuration()->inputs.checkout;
    const bool isRecipesOwn =
        checkout.isClone() && comparableUrl(checkout.url) == comparableUrl(m_draft.recipe().url);
    m_trust.start([isRecipesOwn, source = sourceOf(checkout)](
                      const std::stop_token &) { return isRecipesOwn || isTrusted(source); },
                  [this](bool isAccepted) { isAccepted ? launch() : enter(State::AwaitsConsent); });
}

void RehearsalModel::start()
{
    if (m_state != State::AwaitsConsent && m_state != State::Stopped)
        return;
    // If it cannot be stored, the question only comes again.
    m_trust.start([source = sourceOf(m_draft.checkout().value_or(Checkout()))](
                      const std::stop_token &) { return trust(source); },
                  [this](const Result<void> &) { launch(); });
}

void RehearsalModel::stop()
{
    if (m_state == State::Running)
        m_build->cancel();
}

void RehearsalModel::launch()
{
    const BuildOptions options{.rehearsalOnly = true, .fetchesAgain = false, .waitsForBuildFolder = false};
    m_build = std::make_unique<Build>(m_draft.snapshot(), options, m_monitor, &Place::executor);
    connect(m_build.get(), &Build::finished, this, &RehearsalModel::onFinished);
    enter(State::Running);
    m_build->start();
}

void RehearsalModel::onFinished()
{
    if (m_state != State::Running) // It was overtaken.
        return update();
    m_outcome = m_build->outcome().value_or(Outcome());
    m_outcome.findings.removeIf(
        [](const Finding &finding) { return hasTrait(finding, CauseTrait::OnlyConfirms); });
    m_state = m_outcome.status == Outcome::Status::Cancelled ? State::Stopped : State::Finished;
    m_draft.refresh(); // For the options that were found.
}

void RehearsalModel::enter(State state)
{
    if (std::exchange(m_state, state) != state)
        Q_EMIT changed();
}

bool RehearsalModel::isAllClear() const
{
    const bool hasPassed =
        m_state == State::Impossible || (m_state == State::Finished && m_outcome.isRehearsed);
    return hasPassed && m_draft.isSettled()
           && std::ranges::all_of(m_outcome.findings + m_draft.findings(),
                                  [](const Finding &finding) { return finding.severity == Severity::Note; });
}

Text RehearsalModel::status() const
{
    switch (m_draft.isSettled() || m_state == State::Running ? m_state : State::Waiting) {
    case State::Waiting:
        return Text::tr("Checking…");
    case State::AwaitsConsent:
        return Text::tr(
            "To see whether it will work, GPUsmith configures the project. That runs the project's own code, which may download. So does the build.");
    case State::Running:
        return m_monitor.remark().isEmpty()
                   ? Text::tr("Configuring the project, to see whether it will work…")
                   : m_monitor.remark();
    case State::Stopped:
        return Text::tr("The rehearsal was stopped, so it is not known whether the project configures.");
    case State::Impossible:
    case State::Finished:
        break;
    }
    if (m_outcome.isRehearsed && isAllClear())
        return Text::tr(
            "The project configures for what you asked, and the checks found nothing that would stop the build.");
    if (m_outcome.isRehearsed)
        return Text::tr(
            "The project configures for what you asked. Read the warnings below before you build.");
    return isAllClear() ? Text::tr("The checks found nothing that would stop the build.")
                        : Text::tr("The build can start, but read the warnings below first.");
}

} // namespace gpusmith
