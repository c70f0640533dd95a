#include "model/wizard/WizardModel.h"

#include "model/checks/Checks.h"
#include "model/system/Folders.h"

namespace gpusmith {

WizardModel::WizardModel(const std::shared_ptr<const Host> &host, QObject *parent)
    : QObject(parent)
    , m_library(RecipeLibrary::load(userRecipeFolder()))
    , m_prober(host)
    , m_draft(host, m_prober, dataFolder())
    , m_source(host, m_draft)
    , m_discovery(host, m_draft)
    , m_build(host, m_draft)
{
    connect(&m_draft, &Draft::changed, this, &WizardModel::changed);
    connect(&m_source, &SourceModel::changed, this, &WizardModel::changed);
    connect(&m_source, &SourceModel::fetched, this, [this] { show(Page::Options); });
    connect(&m_build, &BuildController::started, this, [this] { show(Page::Build); });
    connect(&m_build, &BuildController::finished, this, [this] {
        show(m_build.outcome().transform(&Outcome::succeeded).value_or(false) ? Page::Result : Page::Build);
    });
}

Result<void> WizardModel::adopt(const Profile &profile)
{
    // By name only: a path would bring in a recipe that nobody has accepted.
    const auto recipe = std::ranges::find(m_library.recipes, profile.recipe, &Recipe::name);
    if (recipe == m_library.recipes.end())
        return failure(Text::tr("There is no recipe “%1”.").arg(profile.recipe));
    m_source.adopt(*recipe, profile.choices);
    return {};
}

Text WizardModel::sourceObstacle() const
{
    const bool isFolder = m_source.mode() == SourceModel::Mode::Folder;
    if (m_source.isFetching())
        return Text::tr("Getting the sources…");
    if (m_source.location().trimmed().isEmpty())
        return isFolder ? Text::tr("Choose the project's folder.")
                        : Text::tr("Enter the address of the repository.");
    if (!isFolder && m_source.isListing())
        return Text::tr("Asking for the versions…");
    if (!m_draft.isSettled())
        return Text::tr("Checking…");
    const Result<Inputs> inputs = m_draft.inputs();
    if (!inputs)
        return inputs.error();
    return isCommandOnly() ? Text() : checkFetch(*inputs).value(0).message;
}

Text WizardModel::obstacle() const
{
    switch (m_page) {
    case Page::Environment:
    case Page::Result:
        return {};
    case Page::Source:
        return sourceObstacle();
    case Page::Build:
        return m_build.isRunning() ? Text::tr("The build is running.") : Text();
    case Page::Options:
    case Page::Review:
        break;
    }
    if (!m_draft.configuration())
        return m_draft.isSettled() ? m_draft.configuration().error() : Text::tr("Checking…");
    if (m_page == Page::Options || isCommandOnly())
        return {};
    if (!m_draft.isSettled())
        return Text::tr("Checking…");
    return hasBlocker(m_draft.findings()) ? Text::tr("Something above would stop the build.") : Text();
}

void WizardModel::next()
{
    if (!obstacle().isEmpty() || m_page == Page::Result || (m_page == Page::Review && isCommandOnly()))
        return;
    if (m_page == Page::Source && !isCommandOnly())
        m_source.fetch();
    else if (m_page == Page::Review)
        startBuild(false);
    else
        show(Page(qToUnderlying(m_page) + 1));
}

bool WizardModel::canGoTo(Page page) const
{
    return page < m_page && !isBusy();
}

void WizardModel::goTo(Page page)
{
    if (canGoTo(page))
        show(page);
}

void WizardModel::startBuild(bool force)
{
    m_forced = force;
    m_discovery.cancel();
    const bool isHere = m_draft.checkout() && m_draft.checkout()->isReady;
    m_build.start({.fetch = !isHere || m_draft.choices().completeCheckout, .force = force});
}

void WizardModel::cancel()
{
    m_build.cancel();
    m_source.cancel();
}

void WizardModel::verifyAgain()
{
    m_build.start({.proofOnly = true});
}

void WizardModel::show(Page page)
{
    m_page = page;
    if (page == Page::Source)
        m_source.activate();
    if (page == Page::Review)
        m_draft.refresh();
    Q_EMIT changed();
}

} // namespace gpusmith
