#include "model/checks/Rehearsal.h"

#include "model/buildsystem/BuildSystem.h"
#include "model/checks/Candidates.h"
#include "model/checks/Remedies.h"
#include "model/core/Secrets.h"
#include "model/core/TextValues.h"
#include "model/log/Causes.h"
#include "model/log/Diagnosis.h"
#include "model/place/Place.h"
#include "model/planning/MakePlan.h"
#include "model/resolve/Resolve.h"
#include "model/run/Outcome.h"
#include "model/system/Folders.h"
#include "model/system/Workers.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace gpusmith {

namespace {

using namespace std::chrono_literals;

constexpr qsizetype mostAttempts = 16;
constexpr qsizetype mostCandidatesAtEachStep = 6;
constexpr qsizetype mostChanges = 3;
constexpr auto configureLimit = 5min;
constexpr auto searchLimit = 10min;

/// One configure, with some options changed.
struct Attempt
{
    /// Each is better than those before it.
    enum class End { Failed, NoGpuCode, OtherArchitecture, Passed };

    OptionValues changes;
    End end = End::Failed;
    ConfigureClues clues;
    Findings findings;
};

QString describe(const OptionValues &changes)
{
    QStringList words;
    for (const auto &[name, value] : changes.asKeyValueRange())
        words << name + u'=' + value;
    return words.join(u' ');
}

class Search
{
public:
    Search(const Host &host, const Configuration &configuration, std::stop_token stop,
           std::function<void(const Text &)> onTrying)
        : m_host(host)
        , m_configuration(configuration)
        , m_stop(std::move(stop))
        , m_onTrying(std::move(onTrying))
    {}

    Rehearsal run()
    {
        const OptionValues known = m_configuration.inputs.found.value(variantOf(m_configuration));
        m_onTrying(Text::tr("Configuring the project in a scratch folder"));
        const Attempt given = attempt(known);
        if (given.end == Attempt::End::Passed)
            return {.findings =
                        given.findings
                        + Findings{
                            {"rehearsal-passed", Severity::Note,
                             Text::tr("The project configured in a scratch folder, for what was asked.")}}};
        if (m_configuration.target.uses(Backend::Cpu))
            return {.findings = given.findings};

        // What was found for an earlier version may be what is wrong now.
        const Attempt best = improve(known.isEmpty() ? given : attempt({}));
        if (best.end >= Attempt::End::OtherArchitecture && !hasBlocker(best.findings)) {
            const Finding note{
                "options-found", Severity::Note,
                Text::tr("Found by trying, and used from now on: %1").arg(describe(best.changes))};
            return best.changes == known ? Rehearsal{.findings = best.findings}
                                         : Rehearsal{best.changes, best.findings + Findings{note}};
        }

        Findings findings = best.findings;
        if (!best.changes.isEmpty() && !findings.isEmpty())
            findings.first().message =
                Text::tr("With %1: %2").arg(describe(best.changes), findings.first().message);
        if (!m_tried.isEmpty())
            findings.append(
                {"search-failed", Severity::Warning,
                 Text::tr(
                     "No option was found with which the project builds for this GPU. These were tried:"),
                 m_tried.join(u'\n')});
        return {.findings = findings};
    }

private:
    /// Depth first: a change that gets further, or to another error, is kept while the next one is looked
    /// for.
    Attempt improve(const Attempt &current)
    {
        if (current.end == Attempt::End::Passed || current.changes.size() == mostChanges)
            return current;
        ConfigureClues clues = current.clues;
        clues.isFixed = [&](const QString &name) {
            return current.changes.contains(name) || m_configuration.inputs.choices.options.contains(name)
                   || system().isOwnOption(name);
        };
        const Assignments candidates =
            rankCandidates(clues, m_configuration.target).mid(0, mostCandidatesAtEachStep);

        std::optional<Attempt> furthest;
        const int atOnce = std::clamp(m_configuration.cores / 2, 1, 3);
        for (qsizetype first = 0; first < candidates.size() && mayGoOn(); first += atOnce) {
            for (const Attempt &next : attemptEach(current.changes, candidates.mid(first, atOnce))) {
                const bool hasNewError = !next.clues.error.isEmpty()
                                         && next.clues.error != current.clues.error
                                         && current.end != Attempt::End::OtherArchitecture;
                if (next.end <= current.end && !hasNewError)
                    continue;
                const Attempt reached = improve(next);
                if (reached.end >= Attempt::End::OtherArchitecture && reached.end > current.end)
                    return reached;
                if (!furthest && current.end != Attempt::End::OtherArchitecture)
                    furthest = reached;
            }
        }
        return furthest.value_or(current);
    }

    QList<Attempt> attemptEach(const OptionValues &base, const Assignments &candidates)
    {
        QList<OptionValues> all(candidates.size(), base);
        for (qsizetype at = 0; at < all.size(); ++at) {
            all[at].insert(candidates[at].first, candidates[at].second);
            m_tried << describe(all[at]);
        }
        m_onTrying(Text::tr("Trying %1").arg(m_tried.last(all.size()).join(", ")));
        return inParallel(all, [this](const OptionValues &changes) { return attempt(changes); });
    }

    bool mayGoOn() const
    {
        return m_tried.size() < mostAttempts && !m_deadline.hasExpired() && !m_stop.stop_requested();
    }

    Attempt attempt(const OptionValues &changes) const
    {
        QDir().mkpath(scratchFolder());
        const QTemporaryDir folder(scratchFolder() + "/rehearsal-XXXXXX");
        if (!folder.isValid())
            return {.changes = changes,
                    .findings = {{.cause = "folder-not-writable",
                                  .message = Text::tr("%1 cannot be written: %2")
                                                 .arg(scratchFolder(), folder.errorString())}}};
        Inputs inputs = m_configuration.inputs;
        inputs.found = {{variantOf(m_configuration), changes}};
        inputs.choices.buildFolder = folder.path();
        inputs.choices.setAddition(Addition::Launcher, false);

        Attempt result{.changes = changes};
        const Result<Plan> plan = resolve(inputs).transform(makePlan);
        if (!plan)
            return {.changes = changes, .findings = badInput(plan.error())};
        for (const Step &step : plan->steps) {
            if (step.role == Step::Role::Configures && result.clues.error.isEmpty())
                perform(step, result);
        }
        result.clues.options = system().readOptions(m_host, folder.path()).value_or(QList<Option>());
        if (result.clues.error.isEmpty())
            judge(result, system().compiledArchitectures(m_host, folder.path()));
        return result;
    }

    void perform(const Step &step, Attempt &result) const
    {
        const Command command{step.argv(), step.environment, step.workingDirectory};
        SecretMask mask(environmentOf(command));
        QByteArray output;
        const ProcessResult ended =
            m_host.run(command, {.deadline = std::min(QDeadlineTimer(configureLimit), m_deadline),
                                 .stop = m_stop,
                                 .onOutput = [&](const QByteArray &more) { output += mask.feed(more); }});
        if (step.isShellScript()) {
            Outcome report;
            readReport(m_host.read(step.environment.value(reportVariable)), report);
            result.findings += report.findings;
            return;
        }
        result.clues.output = QString::fromUtf8(output + mask.flush());
        if (ended.succeeded())
            return;

        const Diagnosis diagnosis = diagnoseOutput(result.clues.output);
        Finding cause = hasBlocker(diagnosis.findings) ? diagnosis.findings.first() : diagnosis.lastWords;
        if (ended.end == ProcessResult::End::TimedOut)
            cause = {.cause = "configure-timed-out",
                     .message =
                         Text::tr("The project was still configuring after %1 minutes, and was stopped.")
                             .arg(configureLimit.count())};
        else if (hasTrait(cause, CauseTrait::Unexplained))
            cause.message = Text::tr("The project does not configure.");
        // All from the first error on, because the advice that follows it names the variables.
        result.clues.error = result.clues.output.section(u'\n', int(std::max<qint64>(cause.line - 1, 0)))
                                 .replace(QRegularExpression(R"(rehearsal-\w+)"), {})
                             + u'\n';
        cause.line = 0;
        result.findings = {cause};
    }

    void judge(Attempt &result, const QStringList &compiled) const
    {
        static const QRegularExpression wellFormed(
            R"(\A((sm|compute)_\d+[af]?|gfx\w+(:.*)?|native|all(-major)?)\z)");
        const Target &target = m_configuration.target;
        const auto has = [&](CauseTrait trait) {
            return std::ranges::any_of(result.findings,
                                       [&](const Finding &finding) { return hasTrait(finding, trait); });
        };
        const auto isCompiled = [&](const Architecture &wanted) {
            return !compiled.filter(QRegularExpression(R"((?<!\d))" + wanted.base + R"((?!\d))")).isEmpty();
        };
        const bool isMisspelt = !target.architectures.isEmpty() && compiled.filter(wellFormed) != compiled;
        result.clues.makesGpuCode = !has(CauseTrait::MeansNoGpuCode);
        if (!result.clues.makesGpuCode) {
            result.end = Attempt::End::NoGpuCode;
        } else if (isMisspelt && !result.changes.isEmpty()) {
            result.findings = {
                {.cause = "no-kernel-image",
                 .message = Text::tr("The compiler would be given an architecture that it does not know."),
                 .evidence = compiled.join(u' ')}};
        } else if (!compiled.isEmpty() && !std::ranges::all_of(target.architectures, isCompiled)) {
            result.end = Attempt::End::OtherArchitecture;
            if (result.findings.isEmpty())
                result.findings = {
                    {"option-overridden", Severity::Warning,
                     Text::tr("The project compiles for other architectures than those that were asked for."),
                     compiled.join(u' ')}};
        } else if (!hasBlocker(result.findings)) {
            result.end = Attempt::End::Passed;
        }
    }

    const BuildSystem &system() const { return buildSystemOf(m_configuration.inputs.recipe); }

    const Host &m_host;
    const Configuration &m_configuration;
    std::stop_token m_stop;
    std::function<void(const Text &)> m_onTrying;
    QDeadlineTimer m_deadline{searchLimit};
    QStringList m_tried;
};

} // namespace

bool canRehearse(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    return inputs.recipe.url.isEmpty() && inputs.recipe.hasConfigureStep() && inputs.checkout.isReady
           && !inputs.machine.hasUnknownTools && placeOf(inputs.choices.site)->traits().sharesTools;
}

Rehearsal rehearse(const Host &host, const Configuration &configuration, const std::stop_token &stop,
                   const std::function<void(const Text &)> &onTrying)
{
    Rehearsal rehearsal = Search(host, configuration, stop, onTrying).run();
    rehearsal.findings = withRemedies(rehearsal.findings, configuration);
    return rehearsal;
}

} // namespace gpusmith
