#include "model/log/LogLine.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <string_view>

namespace gpusmith {
namespace {

constexpr qsizetype classifiedBytes = 2000;

/// Spares nearly every line of a build the cost of decoding and matching.
bool mayBeProblem(QByteArrayView line)
{
    static constexpr std::array<std::string_view, 14> hints{
        "rror",          "RROR",         "arning",      "ARNING",  "atal",      "FAILED", "***",
        "undefined ref", "multiple def", "cannot find", "ninja: ", "Traceback", "Killed", "Exception"};
    const std::string_view text(line.data(), line.size());
    return std::ranges::any_of(hints, [&](std::string_view hint) { return text.contains(hint); });
}

} // namespace

QString displayText(QByteArrayView rawLine)
{
    // A character whose last bytes have not arrived stays in the decoder instead of showing as rubbish.
    QString text = QStringDecoder(QStringConverter::Utf8)(rawLine);
    if (std::ranges::none_of(text,
                             [](QChar character) { return character.category() == QChar::Other_Control; }))
        return text;

    static const QRegularExpression escape(
        R"(\x1b(?:\[[0-?]*[ -/]*(?:[@-~]|$)|\][^\x07\x1b]*(?:\x07|\x1b\\|$)|[ -/]*[0-~]?))");
    static const QRegularExpression control(R"([\x00-\x08\x0a-\x1f\x7f-\x9f])");
    text = text.remove(escape).section(u'\r', -1, -1, QString::SectionSkipEmpty).remove(control);

    constexpr qsizetype tabWidth = 8;
    QString aligned;
    for (const QChar character : std::as_const(text)) {
        if (character == u'\t')
            aligned.resize((aligned.size() / tabWidth + 1) * tabWidth, u' ');
        else
            aligned.append(character);
    }
    return aligned;
}

LineKind classify(QByteArrayView rawLine)
{
    // Progress, the echo of a command, and the source lines that compilers quote may all say "error".
    static const QRegularExpression harmless(R"(^(?:\[ *\d+(?:/\d+|%)\] |-- |\$ |\s*\d* \| ))");
    static const QRegularExpression consequence(
        R"(^(?:FAILED: |ninja: build stopped|g?make(?:\[\d+\])?: \*\*\* (?:\[|Waiting)|Traceback \(most recent call last\))"
        R"(|collect2: error: ld returned|\s*error: subprocess-exited-with-error)|error: linker command failed)");
    static const QRegularExpression diagnostic(
        R"((?:^\s*|: |^(?:nvcc|ptxas|nvlink|fatbinary) +|; )(?:fatal |catastrophic |internal compiler )?)"
        R"((?:(?<error>error|fatal|ERROR)|warning|WARNING)(?: #[\w-]+| [A-Z]+\d+)? *:)"
        R"(|^CMake (?:(?<cmake>Error)|(?:Deprecation )?Warning)\b)"
        R"(|(?<other>: undefined reference to |: multiple definition of |\bld(?:\.\w+)?: cannot find |^g?make(?:\[\d+\])?: \*\*\* )"
        R"(|^\s*(?:\w+\.)*\w*(?:Error|Exception): |^Killed$|: error while loading shared libraries))");

    rawLine = rawLine.first(std::min(rawLine.size(), classifiedBytes));
    if (!mayBeProblem(rawLine))
        return LineKind::Plain;
    const QString text = displayText(rawLine);
    if (harmless.match(text).hasMatch())
        return LineKind::Plain;
    if (consequence.match(text).hasMatch())
        return LineKind::Consequence;
    // Projects ask git for their version, and carry on without it.
    if (text.startsWith("fatal: not a git repository (") || text.startsWith("fatal: No names found"))
        return LineKind::Warning;
    const QRegularExpressionMatch match = diagnostic.match(text);
    if (!match.hasMatch())
        return LineKind::Plain;
    return match.hasCaptured("error") || match.hasCaptured("cmake") || match.hasCaptured("other")
               ? LineKind::Error
               : LineKind::Warning;
}

} // namespace gpusmith
