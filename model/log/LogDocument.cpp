#include "model/log/LogDocument.h"

#include "model/log/LineReader.h"
#include "model/log/LogLine.h"

#include <QFile>

namespace gpusmith {
namespace {

struct Batch
{
    QList<qint64> ends;
    QList<qint64> errors;
    QList<qint64> warnings;
    bool hasUnfinishedLine = false;
    bool isFull = false;
};

Batch scan(const QString &path, qint64 offset, qint64 firstLine)
{
    // Small enough that a huge log shows its start at once.
    constexpr qsizetype linesPerBatch = 100'000;
    Batch batch;
    readLines(path, offset, [&](const RawLine &line) {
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
    m_scan.start([path = m_path, offset = m_starts.back(), line = std::ssize(m_starts) - 1](
                     const std::stop_token &) { return scan(path, offset, line); },
                 [this](const Batch &batch) {
                     m_starts.insert(m_starts.end(), batch.ends.begin(), batch.ends.end());
                     m_errors += batch.errors;
                     m_warnings += batch.warnings;
                     m_hasUnfinishedLine = batch.hasUnfinishedLine;
                     if (batch.isFull || m_refreshAgain)
                         refresh();
                     Q_EMIT grew();
                 });
}

QStringList LogDocument::lines(qint64 first, qint64 count) const
{
    QStringList texts;
    QFile file(m_path);
    if (m_path.isEmpty() || !file.open(QIODevice::ReadOnly))
        return texts;
    for (qint64 line = std::max<qint64>(first, 0); line < std::min(first + count, lineCount()); ++line) {
        file.seek(m_starts[line]);
        QByteArray bytes = file.readLine(longestLogLine);
        if (bytes.endsWith('\n'))
            bytes.chop(1);
        texts.append(displayText(bytes));
    }
    return texts;
}

void LogDocument::find(const QString &text, qint64 line, Direction direction)
{
    m_search.start([path = m_path, text, line, direction](
                       const std::stop_token &stop) { return search(path, text, line, direction, stop); },
                   [this](const std::optional<Match> &match) { Q_EMIT found(match); });
}

} // namespace gpusmith
