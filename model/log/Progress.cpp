#include "model/log/Progress.h"

#include "model/log/LogLine.h"

#include <QRegularExpression>

#include <ranges>

namespace gpusmith {
namespace {

constexpr qsizetype longestStatus = 1000;

std::optional<Progress> parseStatus(const QString &line)
{
    static const QRegularExpression ninja(R"(^ *\[(\d{1,8})/(\d{1,8})\] (.*))");
    static const QRegularExpression make(R"(^ *\[ *(\d{1,3})%\] (.*))");
    static const QRegularExpression git(R"(^(?:remote: )?([A-Z][\w ]+): +(\d{1,3})% \()");

    if (const auto match = ninja.match(line); match.hasMatch())
        return Progress{match.captured(1).toInt(), match.captured(2).toInt(), false, match.captured(3)};
    if (const auto match = make.match(line); match.hasMatch())
        return Progress{match.captured(1).toInt(), 100, true, match.captured(2)};
    if (const auto match = git.match(line); match.hasMatch())
        return Progress{match.captured(2).toInt(), 100, true, match.captured(1)};
    return std::nullopt;
}

} // namespace

std::optional<Progress> ProgressParser::feed(const QByteArray &output)
{
    // A flood of output costs nothing here: a status that lies further back is soon replaced anyway.
    constexpr qsizetype mostSearched = qsizetype(64) << 10;
    QByteArrayList lines = (m_unfinished + output.right(mostSearched)).replace('\r', '\n').split('\n');
    m_unfinished = lines.takeLast().left(longestStatus);
    for (const QByteArray &line : std::as_const(lines) | std::views::reverse) {
        if (!line.contains('[') && !line.contains('%'))
            continue;
        if (std::optional<Progress> progress = parseStatus(displayText(line.left(longestStatus))))
            return progress;
    }
    return std::nullopt;
}

} // namespace gpusmith
