#include "model/system/ProcessTable.h"

#include <QFile>

#include <array>
#include <csignal>
#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

namespace gpusmith {

namespace {

int signalNumber(ProcessSignal signal)
{
    switch (signal) {
    case ProcessSignal::Pause:
        return SIGSTOP;
    case ProcessSignal::Resume:
        return SIGCONT;
    case ProcessSignal::End:
        return SIGTERM;
    case ProcessSignal::Kill:
        return SIGKILL;
    }
    std::unreachable();
}

} // namespace

std::optional<ProcessTable::Entry> ProcessTable::read(qint64 pid)
{
    const int file = ::open(("/proc/" + QByteArray::number(pid) + "/stat").constData(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return std::nullopt;
    std::array<char, 512> buffer{};
    const ssize_t size = ::read(file, buffer.data(), buffer.size());
    ::close(file);

    // "pid (name) state parent group session ...", and the name may hold anything.
    enum Field { State = 0, Parent = 1, Session = 3, UserTime = 11, SystemTime = 12, Pages = 21 };
    const QByteArray stat(buffer.data(), std::max<ssize_t>(size, 0));
    const qsizetype nameStart = stat.indexOf('(') + 1;
    const qsizetype nameEnd = stat.lastIndexOf(')');
    const QByteArrayList fields = stat.mid(nameEnd + 2).split(' ');
    if (fields.size() <= Pages)
        return std::nullopt;
    static const qint64 kibPerPage = ::sysconf(_SC_PAGESIZE) / 1024;
    return Entry{.parent = fields[Parent].toLongLong(),
                 .session = fields[Session].toLongLong(),
                 .name = stat.sliced(nameStart, nameEnd - nameStart),
                 .kib = fields[Pages].toLongLong() * kibPerPage,
                 .cpuTicks = fields[UserTime].toLongLong() + fields[SystemTime].toLongLong(),
                 .isZombie = fields[State] == "Z"};
}

QList<qint64> ProcessTable::allIds()
{
    QList<qint64> ids;
    DIR *folder = ::opendir("/proc");
    if (!folder)
        return ids;
    while (const dirent *entry = ::readdir(folder)) {
        if (const qint64 id = QByteArrayView(static_cast<const char *>(entry->d_name)).toLongLong(); id > 0)
            ids << id;
    }
    ::closedir(folder);
    return ids;
}

QString ProcessTable::commandLine(qint64 pid)
{
    QFile file("/proc/" + QString::number(pid) + "/cmdline");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll().replace('\0', ' ')) : QString();
}

void ProcessTable::refresh(qint64 leader)
{
    const QHash<qint64, Entry> before = std::exchange(m_members, {});
    const QSet<qint64> strangersBefore = std::exchange(m_strangers, {});
    m_children.clear();
    for (const qint64 pid : allIds()) {
        if (strangersBefore.contains(pid)) {
            m_strangers << pid;
            continue;
        }
        const std::optional<Entry> entry = read(pid);
        if (!entry || entry->isZombie)
            continue;
        if (entry->session == leader || before.contains(pid) || before.contains(entry->parent)
            || m_members.contains(entry->parent)) {
            m_members.insert(pid, *entry);
            m_children.insert(entry->parent, pid);
        } else {
            m_strangers << pid;
        }
    }
}

QList<qint64> ProcessTable::family(qint64 pid) const
{
    QList<qint64> pids{pid};
    for (qsizetype at = 0; at < pids.size(); ++at)
        pids += m_children.values(pids[at]);
    return pids;
}

void sendSignal(const QList<qint64> &pids, ProcessSignal signal)
{
    for (const qint64 pid : pids)
        ::kill(pid_t(pid), signalNumber(signal));
}

} // namespace gpusmith
