#include "model/wizard/Draft.h"

#include "model/buildsystem/BuildSystem.h"
#include "model/checks/Checks.h"
#include "model/checks/RecipeProbes.h"
#include "model/core/ShellWords.h"
#include "model/core/TextValues.h"
#include "model/planning/MakePlan.h"
#include "model/resolve/Flags.h"
#include "model/resolve/Resolve.h"
#include "model/resolve/Target.h"
#include "model/source/Git.h"
#include "model/source/Inspection.h"
#include "model/store/CostStore.h"
#include "model/wizard/AnchoredChoices.h"
#include "model/wizard/PreparedExport.h"
#include "model/wizard/Prober.h"

namespace gpusmith {

Draft::Draft(Prober &prober, QString dataFolder, QObject *parent)
    : QObject(parent)
    , m_prober(prober)
    , m_dataFolder(std::move(dataFolder))
{
    connect(&m_prober, &Prober::changed, this, &Draft::derive);
}

void Draft::reset(const Recipe &recipe, const Choices &choices)
{
    m_recipe = recipe;
    m_choices = choices;
    showTyped();
    m_configuration = failure({});
    refresh();
    requestProbes();
}

void Draft::showTyped()
{
    m_typedFlags = shellJoin(m_choices.extraArguments);
    QStringList variables;
    for (const auto &[name, value] : m_choices.environment.asKeyValueRange())
        variables << name + u'=' + value;
    m_typedEnvironment = shellJoin(variables);
    m_typing = {};
}

void Draft::setEffort(Effort effort)
{
    if (std::exchange(m_effort, effort) != effort && effort == Effort::Try && m_configuration)
        derive();
}

std::shared_ptr<const Host> Draft::host() const
{
    return m_prober.host();
}

void Draft::limitJobs(int jobs)
{
    if (std::exchange(m_jobLimit, jobs) != jobs)
        derive();
}

void Draft::apply(const ChoicesPatch &patch)
{
    edit([&](Choices &choices) { patch.applyTo(choices); });
}

void Draft::edit(const std::function<void(Choices &)> &change)
{
    const Choices before = m_choices;
    change(m_choices);
    if (m_choices == before)
        return;
    if (m_choices.extraArguments != before.extraArguments || m_choices.environment != before.environment)
        showTyped();
    requestProbes();
    if (m_choices.source == before.source)
        derive();
    else
        refresh();
}

void Draft::setOption(const QString &name, const QString &value)
{
    const QList<OptionState> states = m_configuration ? m_configuration->options : QList<OptionState>();
    const bool isUsual = std::ranges::any_of(states, [&](const OptionState &state) {
        return state.option.name == name && state.presetValue == value;
    });
    edit([&](Choices &choices) {
        if (isUsual)
            choices.options.remove(name);
        else
            choices.options.insert(name, value);
    });
}

void Draft::choosePreset(const Preset &preset)
{
    edit([&](Choices &choices) {
        choices.preset = preset.name;
        for (const QString &name : preset.options.keys())
            choices.options.remove(name);
    });
}

void Draft::setTyped(const QString &flags, const QString &environment)
{
    m_typedFlags = flags;
    m_typedEnvironment = environment;
    m_typing = shellSplit(flags)
                   .and_then([&](const QStringList &words) {
                       m_choices.extraArguments = words;
                       return shellSplit(environment);
                   })
                   .and_then(parseAssignments)
                   .transform([&](const Variables &variables) { m_choices.environment = variables; });
    derive();
}

QString Draft::projectName() const
{
    if (!m_recipe.url.isEmpty() || !m_checkout)
        return m_recipe.title.toString();
    return repositoryName(m_checkout->isClone() ? m_checkout->url : m_checkout->folder);
}

void Draft::requestProbes()
{
    ProbeHints hints = hintsFor(m_choices, m_dataFolder);
    hints.jobs = m_effort == Effort::Read ? ProbeHints::Jobs::Never : ProbeHints::Jobs::IfNeeded;
    m_prober.request(hints);
}

void Draft::refresh()
{
    m_variant = checkoutVariant(m_recipe, m_prober.machine(), m_choices);
    m_inspection.start(
        [host = host(), recipe = m_recipe, source = m_choices.source, dataFolder = m_dataFolder,
         variant = m_variant](const std::stop_token &stop) {
            Result<Checkout> checkout = inspectSource(*host, recipe, source, dataFolder, variant, stop);
            if (checkout && checkout->isReady && recipe.hasConfigureStep())
                checkout->needs = buildSystemOf(recipe).readNeeds(*checkout, *host, stop);
            return std::tuple(checkout, checkout ? readCosts(recipe, *checkout) : ProjectCosts(),
                              checkout && hasCacheFailed(recipe, *checkout));
        },
        [this](const std::tuple<Result<Checkout>, ProjectCosts, bool> &seen) {
            std::tie(m_checkout, m_costs, m_cacheHasFailed) = seen;
            derive();
        });
    derive();
}

Result<Inputs> Draft::inputs() const
{
    if (!m_prober.mistake().isEmpty())
        return failure(m_prober.mistake());
    Choices choices = m_choices;
    choices.site = anchored(choices).site;
    return m_checkout.transform([&](const Checkout &checkout) {
        return Inputs{.recipe = m_recipe,
                      .checkout = checkout,
                      .machine = m_prober.machine(),
                      .choices = choices,
                      .dataFolder = m_dataFolder,
                      .costs = m_costs,
                      .jobLimit = m_jobLimit,
                      .cacheHasFailed = m_cacheHasFailed};
    });
}

void Draft::derive()
{
    m_observation.abandon();
    if (m_checkout && !m_prober.pending().contains("nvidia"))
        m_prober.require(neededProbes());
    // git may be among what the site loads.
    const bool hasNewHost = isResolved() && m_inspectedSite != m_choices.site
                            && (m_choices.site.loadsAnything() || !m_choices.site.packages.isEmpty());
    if (hasNewHost)
        m_inspectedSite = m_choices.site;
    if (hasNewHost || (isResolved() && m_variant != checkoutVariant(m_recipe, m_prober.machine(), m_choices)))
        return refresh();
    if (isResolved()) {
        m_configuration = m_typing.and_then([this] { return inputs(); }).and_then(resolve);
        m_plan = isForDescribedMachine() ? preparePortableExport(*this).value_or(PreparedExport()).plan
                                         : m_configuration.transform(makePlan).value_or(Plan());
        if (m_configuration)
            check();
        else
            m_findings = m_prober.machine().placeProblems;
    }
    Q_EMIT changed();
    if (isSettled())
        Q_EMIT settled();
}

QStringList Draft::neededProbes() const
{
    const QMap<Backend, QStringList> byBackend{
        {Backend::Cuda, {"cuda"}}, {Backend::Hip, {"rocm"}}, {Backend::Vulkan, {"vulkan", "glslc"}}};
    QStringList ids = m_recipe.usesPython ? QStringList{"python"} : QStringList();
    const Result<Target> target = chooseTarget(m_recipe, m_prober.machine(), normalised(m_choices, m_recipe));
    // A toolkit may know an architecture that the tables do not.
    for (const Backend backend : target ? target->backends : QList{Backend::Cuda})
        ids += byBackend.value(backend);
    return ids;
}

void Draft::check()
{
    m_observation.start(
        [host = isForDescribedMachine() ? nullptr : host(), toolHost = m_prober.toolHost(),
         configuration = *m_configuration, effort = m_effort](const std::stop_token &stop) {
            Observations seen = host ? observe(*host, toolHost.get(), configuration) : Observations();
            if (effort != Effort::Read && toolHost)
                seen.findings += runRecipeProbes(*toolHost, configuration, stop);
            if (effort == Effort::Try && toolHost)
                seen.trials = runTrials(*toolHost, configuration, stop);
            return checkBuild(configuration, seen);
        },
        [this](const Findings &findings) {
            m_findings = findings;
            Q_EMIT changed();
            if (isSettled()) // A listener may have edited.
                Q_EMIT settled();
        });
}

bool Draft::isPaced() const
{
    return m_configuration && m_configuration->additions.has(Addition::Pacing);
}

Plan Draft::runPlan() const
{
    return m_configuration && isPaced() ? makePacedPlan(*m_configuration) : m_plan;
}

bool Draft::isResolved() const
{
    return m_prober.isFinished() && !m_inspection.isPending();
}

void Draft::whenSettled(QObject *context, const std::function<void()> &function) const
{
    if (isSettled())
        function();
    else
        connect(this, &Draft::settled, context, function, Qt::SingleShotConnection);
}

} // namespace gpusmith
