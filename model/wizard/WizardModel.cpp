#include "model/wizard/WizardModel.h"

#include "model/checks/Checks.h"
#include "model/core/TextFile.h"
#include "model/store/Trust.h"
#include "model/system/Folders.h"

namespace gpusmith {

namespace {

QStringList pageIds()
{
    return {"environment", "source", "options", "review", "build", "result"};
}

} // namespace

WizardModel::WizardModel(const std::shared_ptr<const Host> &host, QObject *parent)
    : QObject(parent)
    , m_library(RecipeLibrary::load(userRecipeFolder()))
    , m_prober(host)
    , m_draft(m_prober, dataFolder())
    , m_source(m_draft)
    , m_discovery(m_draft)
    , m_build(m_draft)
    , m_installer(m_draft)
    , m_history(host)
{
    connect(&m_draft, &Draft::changed, this, &WizardModel::changed);
    connect(&m_source, &SourceModel::changed, this, &WizardModel::changed);
    connect(&m_source, &SourceModel::fetched, this, [this] { show(Page::Options); });
    connect(&m_build, &BuildController::started, this, [this] { show(Page::Build); });
    connect(&m_build, &BuildController::finished, this, [this] {
        show(m_build.outcome().transform(&Outcome::succeeded).value_or(false) ? Page::Result : Page::Build);
    });
}

Result<void> WizardModel::adopt(const Profile &profile, const QString &recipeFile)
{
    // Never a path from the profile, which would bring in a recipe that nobody has accepted.
    if (recipeFile.isEmpty()
        && !std::ranges::contains(m_library.recipes, profile.recipe.trimmed().toLower(),
                                  [](const Recipe &each) { return each.name.toLower(); }))
        return failure(Text::tr("There is no recipe “%1”.").arg(profile.recipe));
    const Result<Recipe> recipe = m_library.find(recipeFile.isEmpty() ? profile.recipe : recipeFile);
    if (recipe && !isTrusted({recipe->path, recipe->content}))
        return failure(
            Text::tr("%1 can run commands as you, and has not been accepted yet.").arg(recipe->path));
    return recipe.transform([&](const Recipe &found) {
        m_source.adopt(found, profile.choices);
        if (m_page != Page::Source)
            show(Page::Source);
    });
}

Result<void> WizardModel::repeat(const BuildRecord &record, Again how)
{
    if (isBusy())
        return failure(Text::tr("The build is running."));
    return adopt(record.profile, record.recipeFile).transform([&] {
        m_source.setRef(record.profile.choices.source.ref);
        m_forced = false;
        if (how == Again::Update)
            m_source.chooseNewest([this] { m_build.start({}); });
        else if (how == Again::Rebuild)
            rebuild();
        else
            m_build.start({.job = record.isUnseen ? std::optional(record) : std::nullopt});
    });
}

void WizardModel::restore(const Session &session)
{
    if (session.profile && adopt(*session.profile, session.recipeFile)) {
        const qsizetype page = pageIds().indexOf(session.page);
        if (Page(page) > Page::Source)
            m_source.setRef(session.profile->choices.source.ref);
        show(Page(std::clamp<qsizetype>(page, 0, qToUnderlying(Page::Review))));
    }
    connect(&m_history, &HistoryModel::loaded, this, &WizardModel::takeUpHistory, Qt::SingleShotConnection);
    m_history.reload();
}

void WizardModel::takeUpHistory()
{
    const QList<BuildRecord> &builds = m_history.history().builds;
    if (const auto job = std::ranges::find_if(builds, &BuildRecord::isUnseen); job != builds.end()) {
        std::ignore = repeat(*job, Again::Continue);
    } else if (builds.value(0).wasCutOff) {
        m_interrupted = builds.first();
        workers()->start([record = builds.first()] { std::ignore = saveRecord(record); });
        Q_EMIT changed();
    }
}

Session WizardModel::session() const
{
    const Recipe &recipe = m_draft.recipe();
    return {Profile{recipe.name, m_draft.choices()},
            recipe.path.startsWith(resourcePath({})) ? QString() : recipe.path,
            pageIds().at(qToUnderlying(isCommandOnly() ? std::min(m_page, Page::Source) : m_page))};
}

void WizardModel::rebuild()
{
    m_draft.edit([](Choices &choices) { choices.source.asItStands = true; });
    m_draft.refresh();
    m_build.start({.fetch = false, .force = m_forced});
}

void WizardModel::applyFix(const ChoicesPatch &patch)
{
    if (m_page != Page::Build)
        return m_draft.apply(patch);
    m_build.applyFix(patch);
    continueBuild();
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
    if (m_prober.isWaitingForNode())
        return Text::tr("Waiting for a short job that looks at a node…");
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
    // What went wrong may have been mended by hand since.
    if (m_page == Page::Build)
        m_prober.refresh();
    const bool isHere = m_draft.checkout() && m_draft.checkout()->isReady;
    m_build.start({.fetch = !isHere || m_draft.choices().completeCheckout, .force = force});
}

void WizardModel::cancel()
{
    m_installer.cancel();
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
    m_interrupted.reset();
    if (page <= Page::Review)
        m_draft.setEffort(page == Page::Review && !isCommandOnly() ? Draft::Effort::Try
                                                                   : Draft::Effort::Probe);
    if (page == Page::Source) {
        m_draft.edit([](Choices &choices) { choices.source.asItStands = false; });
        m_source.activate();
    }
    if (page == Page::Review)
        m_draft.refresh();
    Q_EMIT changed();
}

} // namespace gpusmith
