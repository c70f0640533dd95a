#include "model/checks/Candidates.h"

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

const QRegularExpression &architectureWord()
{
    static const QRegularExpression word(
        R"((?i)(?<![a-z])(arch|archs|architectures?|sm|sms|cc|capability|capabilities|gencode|gfx|(gpu|amdgpu)_targets?)(?![a-z]))");
    return word;
}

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
    static const QStringList prose{"CUDA", "HIP",   "GPU",         "CPU",      "NOT",    "ON",
                                   "OFF",  "ERROR", "FATAL_ERROR", "REQUIRED", "NVIDIA", "AMD"};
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

Candidates backendCandidates(const Option &option, Backend backend, const QString &output)
{
    if (option.type == Option::Type::Bool) {
        const std::optional<int> rank =
            option.defaultValue == "OFF" ? rankAsSwitch(option, backend) : std::nullopt;
        if (!rank)
            return {};
        return {{option.name, "ON", *rank}};
    }

    // A choice among values: as its list, its help or the project's output spells the back end.
    static const QRegularExpression choosesBackend(
        "(?i)backend|model|device|platform|gpu|runtime|target|accel|api|mode|type");
    const bool isDemanded = isUndescribed(option);
    if (option.name.contains(architectureWord())
        || (option.choices.isEmpty() && !isDemanded && !option.name.contains(choosesBackend)))
        return {};
    const QString values = isDemanded ? output : option.choices.join(u' ') + u' ' + option.help.english();
    const QRegularExpression word(R"((?i)(?<![\w/.-])()" + backendWords(backend).join(u'|')
                                  + R"()(?![\w/-]))");
    Candidates candidates;
    for (const auto &match : word.globalMatch(values)) {
        const QString value = match.captured();
        if (value != option.defaultValue && !std::ranges::contains(candidates, value, &Candidate::value)
            && (option.choices.isEmpty() || option.choices.contains(value)))
            candidates.append({option.name, value, int(candidates.size())});
    }
    return candidates;
}

/// The ways in which projects write the target's architectures. Those that an example in \a hints fits come
/// first.
QStringList spellingsOf(const Target &target, const QString &hints)
{
    QStringList plain;
    QStringList prefixed;
    QStringList dotted;
    for (const Architecture &architecture : target.architectures) {
        const bool isCuda = architecture.backend == Backend::Cuda;
        plain << architecture.base;
        prefixed << (isCuda ? "sm_" + architecture.base : architecture.base);
        dotted << (isCuda ? QString(architecture.base).insert(architecture.base.size() - 1, u'.')
                          : architecture.base);
    }
    QStringList spellings{plain.join(u';'), prefixed.join(u';'), dotted.join(u';')};
    if (hints.contains(QRegularExpression(R"(sm_\d)")))
        spellings.move(1, 0);
    else if (hints.contains(QRegularExpression(R"(\b\d\.\d\b)")))
        spellings.move(2, 0);
    spellings.removeDuplicates();
    spellings.removeAll(QString());
    return spellings;
}

Candidates architectureCandidates(const Option &option, const Target &target, const QString &output)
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
    if (!option.name.contains(architectureWord()))
        return {};
    const QString hints = isUndescribed(option) ? output
                                                : option.defaultValue + u' ' + option.choices.join(u' ')
                                                      + u' ' + option.help.english();
    Candidates candidates;
    for (const QString &value : spellingsOf(target, hints)) {
        if (value != option.defaultValue)
            candidates.append({option.name, value, int(candidates.size())});
    }
    return candidates;
}

} // namespace

QList<std::pair<QString, QString>> rankCandidates(const ConfigureClues &clues, const Target &target)
{
    const QList<Option> options = withThoseInError(clues);
    Candidates switches;
    Candidates architectures;
    for (const Option &option : options) {
        if (option.type == Option::Type::Path || clues.isFixed(option.name))
            continue;
        const int penalty = clues.error.contains(option.name) ? 0 : 10;
        for (const Backend backend : target.backends)
            switches += demoted(backendCandidates(option, backend, clues.output), penalty);
        architectures += demoted(architectureCandidates(option, target, clues.output), penalty);
    }
    std::ranges::stable_sort(switches, {}, &Candidate::rank);
    std::ranges::stable_sort(architectures, {}, &Candidate::rank);

    // An architecture alone turns nothing on, so it comes second, unless it is all that is missing.
    const bool lacksArchitecture = clues.makesGpuCode || clues.error.contains(architectureWord());
    Assignments changes;
    for (const Candidate &each : lacksArchitecture ? architectures + switches : switches + architectures)
        changes.append({each.name, each.value});
    return changes;
}

} // namespace gpusmith
