#include "model/log/Diagnosis.h"

#include "model/log/Causes.h"
#include "model/log/LineReader.h"
#include "model/log/Message.h"
#include "model/log/ProblemList.h"

namespace gpusmith {

namespace {

Finding findingOf(Finding finding, const Message &message, qsizetype position)
{
    finding.line = message.numberAt(position);
    finding.evidence = message.excerpt(finding.line);
    return finding;
}

/// The first cause, in the table's order, for which one of these patterns matches.
std::optional<Finding> recognise(const Message &message,
                                 std::initializer_list<QRegularExpression Cause::*> patterns)
{
    const QString text = message.joined();
    const CauseTable &table = CauseTable::builtIn();
    if (table.isHarmless(text))
        return std::nullopt;
    for (const Cause &cause : table.causes()) {
        for (const auto pattern : patterns) {
            if (const auto match = (cause.*pattern).match(text); match.hasMatch())
                return findingOf(cause.finding, message, match.capturedStart());
        }
    }
    return std::nullopt;
}

bool explains(const Finding &root, const Finding &symptom)
{
    return std::ranges::any_of(CauseTable::builtIn().causes(), [&](const Cause &cause) {
        return cause.finding.cause == root.cause && cause.explains.contains(symptom.cause);
    });
}

class Diagnoser
{
public:
    void add(QByteArrayView line, qint64 number)
    {
        if (!isNoise(line) && (m_reader.isInMessage() || CauseTable::builtIn().mayMatter(line)))
            m_reader.add(line, number);
        if (!line.trimmed().isEmpty()) {
            m_lastLine.assign(line.left(600));
            m_lastNumber = number;
        }
    }

    Diagnosis finish()
    {
        m_reader.finish();
        if (m_failures.isEmpty() && m_consequence)
            fail(*m_consequence);
        // The first that is understood, unless a later one is what brought it about.
        const Findings all = m_failures;
        std::ranges::stable_partition(m_failures, [&](const Finding &failure) {
            return failure.cause != unknownCause && std::ranges::none_of(all, [&](const Finding &other) {
                       return explains(other, failure);
                   });
        });
        m_warnings.removeIf([this](const Finding &warning) {
            return std::ranges::contains(m_failures, warning.cause, &Finding::cause);
        });
        return {m_failures + m_warnings,
                m_problems.take(),
                m_unusedVariables,
                m_unusedVariableLines,
                {.cause = unknownCause, .evidence = displayText(m_lastLine), .line = m_lastNumber}};
    }

private:
    /// What tools print by the million. Reading such a line closely takes longer than printing it.
    bool isNoise(QByteArrayView line)
    {
        constexpr qint64 mostWarnings = 20'000;
        if (line.contains(": warning") || line.contains(": note: "))
            m_isInNoise = ++m_compilerWarnings > mostWarnings && !line.contains("error:");
        else if (!line.startsWith(' ')) // The source lines that a warning quotes are indented.
            m_isInNoise = line.startsWith("-- Up-to-date: ");
        return m_isInNoise;
    }

    void read(const Message &message)
    {
        static const QRegularExpression success(
            R"(^\s*(?:-- Build files have been written|Successfully (?:built|installed)|\[100%\] Built target|-- Installing: ))");
        static const QRegularExpression routine(
            R"(^\s*(?:\[ *\d+(?:/\d+|%)\] |[$+#] |\d* \| |\d+ \| |-- (?:Performing Test|Looking for (?!a CUDA)|Detecting|Check))"
            R"(|\S+(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\)) ?: (?:warning|note|remark)\b))");
        const QString &head = message.lines.first();
        const bool isNew = m_problems.add(message);

        if (success.match(head).hasMatch()) {
            if (!m_consequence) // Whatever looked like an error did not stop the tool.
                m_failures.clear();
        } else if (message.kind == LineKind::Consequence) {
            if (!m_consequence)
                m_consequence = findingOf({.cause = unknownCause}, message, 0);
            if (const auto known = recognise(message, {&Cause::says}))
                fail(*known);
        } else if (message.kind == LineKind::Error) {
            if (isNew || m_failures.isEmpty())
                fail(recognise(message, {&Cause::says, &Cause::inErrors})
                         .value_or(findingOf({.cause = unknownCause}, message, 0)));
        } else if (!routine.match(head).hasMatch()) {
            const bool isRemark = message.kind == LineKind::Warning || head.trimmed().startsWith("-- ")
                                  || head.contains("Warning: ");
            if (const auto known = isRemark ? std::nullopt : recognise(message, {&Cause::says}))
                fail(*known);
            else
                readRemark(message);
        }
    }

    /// No failure by itself, but it may say why the next line is one.
    void readRemark(const Message &message)
    {
        if (const auto known = recognise(message, {&Cause::says, &Cause::inErrors, &Cause::inWarnings})) {
            m_hint = known;
            m_hintReach = message.numbers.last() + (message.kind == LineKind::Warning ? 8 : 3);
        }
        if (message.kind != LineKind::Warning)
            return;
        const bool listsUnused = message.joined().contains("Manually-specified variables were not used");
        if (listsUnused) {
            static const QRegularExpression name(R"(^[\w.+-]+$)");
            for (const QString &line : message.lines)
                m_unusedVariables += QStringList{line.trimmed()}.filter(name);
        }
        if (auto warning = recognise(message, {&Cause::inWarnings});
            warning && !std::ranges::contains(m_warnings, warning->cause, &Finding::cause)) {
            if (listsUnused)
                m_unusedVariableLines << warning->line;
            warning->severity = Severity::Warning;
            m_warnings.append(*warning);
        }
    }

    void fail(Finding finding)
    {
        if (finding.cause == unknownCause && m_hint && m_hint->line < finding.line
            && finding.line <= m_hintReach)
            finding = *m_hint;
        if (finding.cause == unknownCause)
            finding.message = Text::tr("GPUsmith does not know the cause. This is the first error.");
        if (!std::ranges::contains(m_failures, finding.cause, &Finding::cause))
            m_failures.append(finding);
    }

    MessageReader m_reader{[this](const Message &message) { read(message); }};
    ProblemList m_problems;
    Findings m_failures;
    Findings m_warnings;
    std::optional<Finding> m_consequence;
    std::optional<Finding> m_hint;
    qint64 m_hintReach = 0;
    qint64 m_compilerWarnings = 0;
    bool m_isInNoise = false;
    QStringList m_unusedVariables;
    QList<qint64> m_unusedVariableLines;
    QByteArray m_lastLine;
    qint64 m_lastNumber = 0;
};

} // namespace

Diagnosis diagnoseLog(const QString &path, qint64 offset, const std::stop_token &stop)
{
    Diagnoser diagnoser;
    qint64 number = 0;
    readLines(path, 0, [&](const RawLine &line) {
        ++number;
        if (line.end > offset)
            diagnoser.add(line.bytes, number);
        return !stop.stop_requested();
    });
    return diagnoser.finish();
}

Diagnosis diagnoseOutput(const QString &output)
{
    Diagnoser diagnoser;
    qint64 number = 0;
    for (const QByteArray &line : output.toUtf8().split('\n'))
        diagnoser.add(line, ++number);
    return diagnoser.finish();
}

} // namespace gpusmith
