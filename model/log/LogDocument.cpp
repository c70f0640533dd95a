#include "model/log/LogDocument.h"

#include "model/log/LineReader.h"
#include "model/log/LogLine.h"

#include <QFile>

namespace gpusmith {
namespace {

/// More than any screen shows.
constexpr qint64 excerptLines = 300;

QStringList readLinesAt(const QString &path, const QList<qint64> &starts)
{
    QStringList texts(starts.size());
    QFile file(path);
    if (starts.isEmpty() || !file.open(QIODevice::ReadOnly))
        return texts;
    for (qsizetype at = 0; at < starts.size(); ++at) {
        file.seek(starts[at]);
        const QByteArray bytes = file.readLine(longestLogLine);
        texts[at] = displayText(bytes.endsWith('\n') ? bytes.chopped(1) : bytes);
    }
    return texts;
}

struct Batch
{
    QList<qint64> ends;
    QList<qint64> errors;
    QList<qint64> warnings;
    bool hasUnfinishedLine = false;
    bool isFull = false;
    QStringList tail;
};

/// \a starts are those of the last lines that are known, and last that of \a firstLine.
Batch scan(const QString &path, QList<qint64> starts, qint64 firstLine)
{
    // Small enough that a huge log shows its start at once.
    constexpr qsizetype linesPerBatch = 100'000;
    Batch batch;
    readLines(path, starts.last(), [&](const RawLine &line) {
        batch.hasUnfinishedLine = !line.complete;
        if (!line.complete)
            return false;
        const LineKind kind = classify(line.bytes);
        if (kind == LineKind::Error || kind == LineKind::Warning)
            (kind == LineKind::Error ? batch.errors : batch.warnings).append(firstLine + batch.ends.size());
        batch.ends.append(line.end);
        batch.isFull = batch.ends.size() == linesPerBatch;
        return !batch.isFull;
    });
    starts += batch.ends;
    if (!batch.hasUnfinishedLine)
        starts.removeLast();
    batch.tail = readLinesAt(path, starts.last(std::min<qsizetype>(starts.size(), excerptLines)));
    return batch;
}

std::optional<LogDocument::Match> search(const QString &path, const QString &text, qint64 from,
                                         LogDocument::Direction direction, const std::stop_token &stop)
{
    const bool forward = direction == LogDocument::Direction::Forward;
    std::optional<LogDocument::Match> ahead;
    std::optional<LogDocument::Match> wrapped;
    qint64 number = -1;
    readLines(path, 0, [&](const RawLine &line) {
        ++number;
        if (const qsizetype column = displayText(line.bytes).indexOf(text, 0, Qt::CaseInsensitive);
            column >= 0) {
            auto &slot = (forward ? number > from : number < from) ? ahead : wrapped;
            if (!forward || !slot)
                slot = {number, column};
        }
        const bool isFinal = ahead && (forward || number >= from);
        return !isFinal && !stop.stop_requested();
    });
    return ahead ? ahead : wrapped;
}

} // namespace

void LogDocument::open(const QString &path)
{
    m_scan.abandon();
    m_search.abandon();
    m_load.abandon();
    m_tail = m_excerpt = {};
    m_path = path;
    m_starts = {0};
    m_errors.clear();
    m_warnings.clear();
    m_hasUnfinishedLine = false;
    Q_EMIT opened();
    refresh();
}

void LogDocument::refresh()
{
    m_refreshAgain = m_scan.isPending();
    if (m_refreshAgain || m_path.isEmpty())
        return;
    m_scan.start(
        [path = m_path, starts = startsOf(std::ssize(m_starts) - excerptLines, std::ssize(m_starts)),
         line = std::ssize(m_starts) - 1](const std::stop_token &) { return scan(path, starts, line); },
        [this](const Batch &batch) {
            m_starts.insert(m_starts.end(), batch.ends.begin(), batch.ends.end());
            m_errors += batch.errors;
            m_warnings += batch.warnings;
            m_hasUnfinishedLine = batch.hasUnfinishedLine;
            m_tail = {lineCount() - batch.tail.size(), batch.tail};
            if (batch.isFull || m_refreshAgain)
                refresh();
            Q_EMIT grew();
        });
}

QList<qint64> LogDocument::startsOf(qint64 first, qint64 end) const
{
    return {m_starts.begin() + std::clamp<qint64>(first, 0, end), m_starts.begin() + end};
}

std::optional<QStringList> LogDocument::linesInMemory(qint64 first, qint64 count) const
{
    QStringList texts;
    for (qint64 line = std::max<qint64>(first, 0); line < std::min(first + count, lineCount()); ++line) {
        const Excerpt &excerpt = m_tail.holds(line) ? m_tail : m_excerpt;
        if (!excerpt.holds(line))
            return std::nullopt;
        texts << excerpt.lines[line - excerpt.first];
    }
    return texts;
}

QStringList LogDocument::lines(qint64 first, qint64 count) const
{
    if (const std::optional<QStringList> known = linesInMemory(first, count))
        return *known;
    // Only whole lines: the last may still grow, and is in the tail.
    const qint64 from = std::max<qint64>(first - excerptLines, 0);
    const qint64 end = std::min<qint64>(first + count + excerptLines, std::ssize(m_starts) - 1);
    // A load that is under way may end first, or dragging the scroll bar would show nothing until it stops.
    if (!m_load.isPending()) {
        m_load.start([path = m_path, starts = startsOf(from, end)](
                         const std::stop_token &) { return readLinesAt(path, starts); },
                     [this, from](const QStringList &texts) {
                         m_excerpt = {from, texts};
                         Q_EMIT loaded();
                     });
    }
    return QStringList(std::min(count, lineCount() - first));
}

void LogDocument::withLines(qint64 first, qint64 count, LatestCall &call,
                            const std::function<void(const QStringList &)> &receive) const
{
    call.abandon();
    if (const std::optional<QStringList> known = linesInMemory(first, count))
        return receive(*known);
    call.start([path = m_path, starts = startsOf(first, std::min(first + count, lineCount()))](
                   const std::stop_token &) { return readLinesAt(path, starts); },
               receive);
}

void LogDocument::find(const QString &text, qint64 line, Direction direction)
{
    m_search.start([path = m_path, text, line, direction](
                       const std::stop_token &stop) { return search(path, text, line, direction, stop); },
                   [this](const std::optional<Match> &match) { Q_EMIT found(match); });
}

} // namespace gpusmith
