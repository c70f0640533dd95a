#pragma once

#include "model/system/LatestCall.h"

#include <deque>

namespace gpusmith {

/// A log file of any size, which may still be growing. Keeps where the lines start and which of them are
/// problems, and reads the text only when asked, on a worker thread. Lines count from 0.
class LogDocument : public QObject
{
    Q_OBJECT

public:
    struct Match
    {
        qint64 line = 0;
        qsizetype column = 0;
    };
    enum class Direction { Forward, Backward };

    using QObject::QObject;

    void open(const QString &path);
    /// Picks up what has been appended since.
    void refresh();
    bool isUpToDate() const { return !m_scan.isPending(); }

    QString path() const { return m_path; }
    qint64 lineCount() const { return std::ssize(m_starts) - (m_hasUnfinishedLine ? 0 : 1); }
    /// From memory, so that painting waits for no disk. Lines that are not there are empty, until loaded().
    QStringList lines(qint64 first, qint64 count) const;
    /// Calls \a receive at once if the lines are in memory, and otherwise once \a call has read them.
    void withLines(qint64 first, qint64 count, LatestCall &call,
                   const std::function<void(const QStringList &)> &receive) const;
    const QList<qint64> &errors() const { return m_errors; }
    const QList<qint64> &warnings() const { return m_warnings; }

    /// The closest match past \a line, in any letter case, wrapping round. Answers through found().
    void find(const QString &text, qint64 line, Direction direction);

Q_SIGNALS:
    void opened();
    void grew();
    void loaded() const;
    void found(const std::optional<gpusmith::LogDocument::Match> &match);

private:
    struct Excerpt
    {
        qint64 first = 0;
        QStringList lines;

        bool holds(qint64 line) const { return line >= first && line < first + lines.size(); }
    };

    std::optional<QStringList> linesInMemory(qint64 first, qint64 count) const;
    QList<qint64> startsOf(qint64 first, qint64 end) const;

    QString m_path;
    std::deque<qint64> m_starts{0}; // A deque never copies itself to grow.
    QList<qint64> m_errors;
    QList<qint64> m_warnings;
    bool m_hasUnfinishedLine = false;
    bool m_refreshAgain = false;
    Excerpt m_tail; ///< Comes with every scan, so that following the log never shows empty lines.
    mutable Excerpt m_excerpt;
    mutable LatestCall m_load;
    LatestCall m_scan;
    LatestCall m_search;
};

} // namespace gpusmith
