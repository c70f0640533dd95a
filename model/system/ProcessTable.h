#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace gpusmith {

/// The processes that one child of ours has started, cheap enough to look at a hundred times a second.
class ProcessTable
{
public:
    struct Entry
    {
        qint64 parent = 0;
        qint64 session = 0;
        QByteArray name;
        qint64 kib = 0; ///< Resident.
        qint64 cpuTicks = 0;
        bool isZombie = false;
    };

    static std::optional<Entry> read(qint64 pid);
    static QList<qint64> allIds();
    static QString commandLine(qint64 pid);

    void refresh(qint64 leader);

    const QHash<qint64, Entry> &members() const { return m_members; }
    /// \a pid and all below it, parents first.
    QList<qint64> family(qint64 pid) const;

private:
    QHash<qint64, Entry> m_members;
    QMultiHash<qint64, qint64> m_children;
    QSet<qint64> m_strangers;
};

enum class ProcessSignal { Pause, Resume, End, Kill };
void sendSignal(const QList<qint64> &pids, ProcessSignal signal);

} // namespace gpusmith
