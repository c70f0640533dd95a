#include "model/checks/Candidates.h"

#include "model/checks/ArchitectureSpelling.h"
#include "model/core/TextValues.h"

#include <QRegularExpression>

namespace gpusmith {

namespace {

struct Candidate
{
    QString name;
    QString value;
    int rank = 0; ///< The lowest is tried first.
};
using Candidates = QList<Candidate>;

Candidates demoted(Candidates candidates, int penalty)
{
    for (Candidate &each : candidates)
        each.rank += penalty;
    return candidates;
}

/// A variable that a project demands is often no option at all, and shows only in its error message.
QList<Option> withThoseInError(const ConfigureClues &clues)
{
    static const QRegularExpression variable(R"((?<![\w/.$])(?:-D)?([A-Z][A-Z0-9_]+)\b(?![./]))");
    static const QRegularExpression demand(
        R"((?i)specif|\bset\b|requir|must|choose|pick|select|defin|provide|\bpass\b)");
    static const QStringList prose{"CUDA",   "HIP", "GPU",   "CPU",         "NOT",
                                   "ON",     "OFF", "ERROR", "FATAL_ERROR", "REQUIRED",
                                   "NVIDIA", "AMD", "TRUE",  "FALSE",       "FOUND"};
    QList<Option> options = clues.options;
    for (const auto &match : variable.globalMatch(clues.error.contains(demand) ? clues.error : QString())) {
        const QString name = match.captured(1);
        if (!prose.contains(name) && !std::ranges::contains(options, name, &Option::name))
            options.append({.name = name, .type = Option::Type::String});
    }
    return options;
}

bool isUndescribed(const Option &option)
{
    return option.help.isEmpty() && option.choices.isEmpty() && option.defaultValue.isEmpty();
}

/// The fewer other words its name has, the likelier it is the switch itself: USE_CUDA comes before
/// USE_CUDA_DEBUG.
std::optional<int> rankAsSwitch(const Option &option, Backend backend)
{
    static const QStringList fillers{"use",  "with", "enable",  "enabled", "build",
                                     "have", "has",  "support", "backend", "on"};
    const QStringList names = backendWords(backend) << "gpu" << "gpus";
    QStringList words = wordsIn(option.name);
    words.removeIf([](const QString &word) { return fillers.contains(word); });
    for (int rank = 0; rank < names.size(); ++rank) {
        // What stands before the word is mostly the project's name; what follows it is a detail.
        if (const qsizetype at = words.indexOf(names[rank]); at >= 0)
            return int(std::min(rank, 1) + std::max<qsizetype>(at - 1, 0) + 3 * (words.size() - at - 1));
    }
    const auto isMentioned = [&](const QString &name) {
        return wordsIn(option.help.english()).contains(name);
    };
    return std::ranges::any_of(names, isMentioned) ? std::optional(6) : std::nullopt;
}

/// How this option is turned on, in its own spelling. Empty if it is on, or is no switch.
QStringList valuesForOn(const Option &option, const QString &toolkit)
{
    static const QMap<QString, QString> opposites{{"0", "1"},        {"no", "yes"},    {"NO", "YES"},
                                                  {"n", "y"},        {"off", "on"},    {"OFF", "ON"},
                                                  {"false", "true"}, {"FALSE", "TRUE"}};
    if (parseSwitch(option.defaultValue).value_or(false) || option.defaultValue == "enabled")
        return {};
    for (const QString &choice : option.choices) {
        if (parseSwitch(choice).value_or(false) || choice == "enabled")
            return {choice};
    }
    if (opposites.contains(option.defaultValue))
        return {opposites.value(option.defaultValue)};
    if (!option.name.startsWith("--"))
        return {};
    // A configure script's --with-cuda=DIR.
    return toolkit.isEmpty() ? QStringList{"ON"} : QStringList{toolkit, "ON"};
}

Candidates backendCandidates(const Option &option, Backend backend, const QString &output,
                             const QString &toolkit)
{
    if (option.name.contains(architectureWord()))
        return {};
    Candidates candidates;
    if (const std::optional<int> rank = rankAsSwitch(option, backend)) {
        for (const QString &value : valuesForOn(option, toolkit))
            candidates.append({option.name, value, *rank});
    }
    if (option.type == Option::Type::Bool || !candidates.isEmpty())
        return candidates;
    for (const QString &choice : option.choices) {
        const std::optional<int> rank = rankAsSwitch({.name = choice}, backend);
        if (rank && choice != option.defaultValue)
            candidates.append({option.name, choice, *rank + 1});
    }
    if (!option.choices.isEmpty())
        return candidates;

    // A choice among values that only its help or the project's output spells.
    static const QRegularExpression choosesBackend(
        "(?i)backend|model|device|platform|gpu|runtime|target|accel|api|mode|type");
    const bool isDemanded = isUndescribed(option);
    if (!isDemanded && !option.name.contains(choosesBackend))
        return {};
    const QRegularExpression word(R"((?i)(?<![\w/.-])()" + backendWords(backend).join(u'|')
                                  + R"()(?![\w/-]))");
    for (const auto &match : word.globalMatch(isDemanded ? output : option.help.english())) {
        const QString value = match.captured();
        if (value != option.defaultValue && !std::ranges::contains(candidates, value, &Candidate::value))
            candidates.append({option.name, value, int(candidates.size())});
    }
    return candidates;
}

Candidates architectureCandidates(const Option &option, const Target &target, const ConfigureClues &clues)
{
    if (option.type == Option::Type::Bool) { // One option for each architecture, such as ARCH_HOPPER90.
        const QString number = target.architectures.value(0).base;
        const QRegularExpression endsWithIt(R"((?i)(?<!\d))" + number + u'$');
        const bool fits = !number.isEmpty() && option.defaultValue == "OFF"
                          && option.name.contains(architectureWord()) && option.name.contains(endsWithIt);
        if (!fits)
            return {};
        return {{option.name, "ON"}};
    }
    if (const QString flags = withOnlyFlagsFor(target, option.defaultValue); flags != option.defaultValue)
        return {{option.name, flags, 2}};
    // Whatever its name, it is likely the one if the commands hold its value.
    const bool isInCommands = holdsArchitectures(option.defaultValue, clues.compiled);
    if (!isInCommands && !option.name.contains(architectureWord()))
        return {};
    const QString hints = isUndescribed(option) ? clues.output
                                                : option.defaultValue + u' ' + option.choices.join(u' ')
                                                      + u' ' + option.help.english();
    Candidates candidates;
    for (const QString &value : spellingsOf(target, option.defaultValue, hints)) {
        if (value != option.defaultValue)
            candidates.append({option.name, value, int(candidates.size()) + (isInCommands ? 0 : 3)});
    }
    return candidates;
}

/// What the project's presets for the back end change: each change by itself, and then all together.
QList<OptionValues> presetCandidates(const ConfigureClues &clues, const Configuration &configuration)
{
    QList<OptionValues> candidates;
    for (const Preset &preset : configuration.inputs.checkout.needs.presets) {
        if (!rankAsSwitch({.name = preset.name, .help = preset.help}, configuration.target.backends.first()))
            continue;
        OptionValues changes = preset.options;
        changes.removeIf([&](const auto &change) {
            const auto option = std::ranges::find(clues.options, change.key(), &Option::name);
            return clues.isFixed(change.key()) || change.value().contains(u'$')
                   || (option != clues.options.end()
                       && option->accept(change.value()) == option->defaultValue);
        });
        for (const auto &[name, value] : changes.asKeyValueRange())
            candidates << OptionValues{{name, value}};
        if (changes.size() > 1)
            candidates << changes;
    }
    return candidates;
}

QList<OptionValues> likeliest(Candidates candidates)
{
    constexpr qsizetype most = 6;
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    QList<OptionValues> changes;
    for (const Candidate &each : candidates.mid(0, most))
        changes << OptionValues{{each.name, each.value}};
    return changes;
}

} // namespace

QList<OptionValues> rankCandidates(const ConfigureClues &clues, const Configuration &configuration)
{
    const Target &target = configuration.target;
    Candidates switches;
    Candidates architectures;
    for (const Option &option : withThoseInError(clues)) {
        if (option.type == Option::Type::Path || clues.isFixed(option.name))
            continue;
        const int penalty = clues.error.contains(option.name) ? 0 : 10;
        for (const Backend backend : target.backends)
            switches += demoted(
                backendCandidates(option, backend, clues.output, configuration.toolchain.toolkitRoot()),
                penalty);
        architectures += demoted(architectureCandidates(option, target, clues), penalty);
    }
    if (clues.makesGpuCode)
        return likeliest(architectures);

    // An architecture alone turns nothing on, so it is tried only against an error.
    QList<OptionValues> changes = likeliest(switches);
    for (const OptionValues &each : presetCandidates(clues, configuration)) {
        if (!changes.contains(each))
            changes << each;
    }
    if (clues.error.isEmpty())
        return changes;
    return clues.error.contains(architectureWord()) ? likeliest(architectures) + changes
                                                    : changes + likeliest(architectures);
}

} // namespace gpusmith
