#include "model/wizard/Draft.h"

#include "model/checks/Checks.h"
#include "model/core/ShellWords.h"
#include "model/core/Typed.h"
#include "model/plan/MakePlan.h"
#include "model/resolve/Resolve.h"
#include "model/source/Git.h"
#include "model/source/Inspection.h"
#include "model/system/Folders.h"
#include "model/wizard/Prober.h"

namespace gpusmith {

Draft::Draft(std::shared_ptr<const Host> host, Prober &prober, QString dataFolder, QObject *parent)
    : QObject(parent)
    , m_host(std::move(host))
    , m_prober(prober)
    , m_dataFolder(std::move(dataFolder))
{
    connect(&m_prober, &Prober::changed, this, &Draft::derive);
}

void Draft::reset(const Recipe &recipe, const Choices &choices)
{
    m_recipe = recipe;
    m_choices = choices;
    m_typedFlags = shellJoin(choices.extraArguments);
    QStringList variables;
    for (const auto &[name, value] : choices.environment.asKeyValueRange())
        variables << name + u'=' + value;
    m_typedEnvironment = shellJoin(variables);
    m_typing = {};
    m_configuration = failure({});
    refresh();
    requestProbes();
}

void Draft::edit(const std::function<void(Choices &)> &change)
{
    const Choices before = m_choices;
    change(m_choices);
    if (m_choices == before)
        return;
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
    // A bare name such as g++-12 is looked for on PATH.
    const auto program = [](const QString &typed) {
        return typed.contains(u'/') ? absolutePath(typed) : typed.trimmed();
    };
    m_prober.request({.toolkit = absolutePath(m_choices.toolkit),
                      .hostCompiler = program(m_choices.hostCompiler),
                      .python = program(m_choices.python),
                      .venv = absolutePath(m_choices.venv),
                      .dataFolder = m_dataFolder});
}

void Draft::refresh()
{
    m_variant = checkoutVariant(m_recipe, m_prober.machine(), m_choices);
    m_inspection.start(
        [host = m_host, recipe = m_recipe, source = m_choices.source, dataFolder = m_dataFolder,
         variant = m_variant](const std::stop_token &stop) {
            return inspectSource(*host, recipe, source, dataFolder, variant, stop);
        },
        [this](const Result<Checkout> &checkout) {
            m_checkout = checkout;
            derive();
        });
    derive();
}

Result<Inputs> Draft::inputs() const
{
    return m_checkout.transform([this](const Checkout &checkout) {
        return Inputs{m_recipe, checkout, m_prober.machine(), m_choices, m_dataFolder};
    });
}

void Draft::derive()
{
    m_observation.abandon();
    if (isResolved() && m_variant != checkoutVariant(m_recipe, m_prober.machine(), m_choices))
        return refresh();
    if (isResolved()) {
        m_configuration = m_typing.and_then([this] { return inputs(); }).and_then(resolve);
        m_plan = m_configuration.transform(makePlan).value_or(Plan());
        if (m_configuration) {
            m_observation.start(
                [host = m_host, configuration = *m_configuration](const std::stop_token &) {
                    return checkBuild(configuration, observe(*host, configuration));
                },
                [this](const Findings &findings) {
                    m_findings = findings;
                    Q_EMIT changed();
                    if (isSettled()) // A listener may have edited.
                        Q_EMIT settled();
                });
        } else {
            m_findings.clear();
        }
    }
    Q_EMIT changed();
    if (isSettled())
        Q_EMIT settled();
}

Result<Takeaway> Draft::takeaway() const
{
    return m_configuration.transform(
        [this](const Configuration &here) { return Takeaway{m_plan, m_findings, here.target.backends}; });
}

Result<Takeaway> Draft::portable(const QList<Backend> &backends, const QStringList &architectures) const
{
    if (!m_configuration)
        return failure(m_configuration.error());
    return resolve(forAnotherMachine(*m_configuration, backends, architectures))
        .transform([this](const Configuration &there) {
            return Takeaway{makePlan(there), checkPortable(*m_configuration, there), there.target.backends};
        });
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
