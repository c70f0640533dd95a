#include "model/system/Gate.h"

#include <QFile>
#include <QFileInfo>
#include <QSocketNotifier>

#include <array>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gpusmith {

namespace {

/// For reading and writing, so that opening never waits and no reader or writer is ever missed.
int openPipe(const QString &path)
{
    return ::open(QFile::encodeName(path).constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

} // namespace

Gate::Gate(QObject *parent)
    : QObject(parent)
{
    if (!m_folder.isValid()
        || ::mkfifo(QFile::encodeName(m_folder.filePath("requests")).constData(), S_IRUSR | S_IWUSR) != 0)
        return;
    m_requests = openPipe(m_folder.filePath("requests"));
    connect(new QSocketNotifier(m_requests, QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            &Gate::readRequests);
}

Gate::~Gate()
{
    delete findChild<QSocketNotifier *>();
    ::close(m_requests);
}

void Gate::readRequests()
{
    std::array<char, 16384> buffer{};
    m_unfinished.append(buffer.data(),
                        std::max<ssize_t>(::read(m_requests, buffer.data(), buffer.size()), 0));
    QByteArrayList lines = m_unfinished.split('\n');
    m_unfinished = lines.takeLast();
    for (const QByteArray &bytes : std::as_const(lines)) {
        const QString line = QString::fromUtf8(bytes);
        const qint64 pid = line.section(u' ', 0, 0).toLongLong();
        if (const QString status = line.section(u' ', 1, 1); status == "waiting")
            Q_EMIT asked(pid, line.section(u' ', 2).section(u'\t', 0, 0),
                         QFileInfo(line.section(u'\t', 1)).size());
        else
            Q_EMIT ended(pid, status == "0");
    }
    Q_EMIT changed();
}

void Gate::letGo(qint64 pid) const
{
    answer(pid, "go\n");
}

void Gate::dismiss(qint64 pid) const
{
    answer(pid, "finish\n");
    QFile::remove(m_folder.filePath(QString::number(pid)));
}

void Gate::answer(qint64 pid, QByteArrayView word) const
{
    const int pipe = openPipe(m_folder.filePath(QString::number(pid)));
    [[maybe_unused]] const auto written = ::write(pipe, word.data(), word.size());
    ::close(pipe);
}

} // namespace gpusmith
