#pragma once

#include "model/system/LatestCall.h"

#include <deque>

namespace gpusmith {

/// A log file of any size, which may still be growing. Keeps where the lines start and which of them are
/// problems, and reads the text only when asked. Lines count from 0.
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
    QStringList lines(qint64 first, qint64 count) const;
    const QList<qint64> &errors() const { return m_errors; }
    const QList<qint64> &warnings() const { return m_warnings; }

    /// The closest match past \a line, in any letter case, wrapping round. Answers through found().
    void find(const QString &text, qint64 line, Direction direction);

Q_SIGNALS:
    void opened();
    void grew();
    void found(const std::optional<gpusmith::LogDocument::Match> &match);

private:
    QString m_path;
    std::deque<qint64> m_starts{0}; // A deque never copies itself to grow.
    QList<qint64> m_errors;
    QList<qint64> m_warnings;
    bool m_hasUnfinishedLine = false;
    bool m_refreshAgain = false;
    LatestCall m_scan;
    LatestCall m_search;
};

} // namespace gpusmith
