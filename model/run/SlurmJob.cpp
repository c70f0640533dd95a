#include "model/run/SlurmJob.h"

#include "model/core/Capture.h"
#include "model/core/TextFile.h"
#include "model/system/Host.h"

#include <QDir>

namespace gpusmith {

using namespace std::chrono_literals;

SlurmJob::SlurmJob(const Host &host, QString folder)
    : m_host(host)
    , m_folder(std::move(folder))
{}

QString SlurmJob::id() const
{
    return capture(m_host.read(m_folder + "/job"), R"(\A(\d+))");
}

QStringList SlurmJob::clusterFlag() const
{
    const QString cluster = capture(m_host.read(m_folder + "/job"), R"(\A\d+;(\S+))");
    return cluster.isEmpty() ? QStringList() : QStringList{"--clusters=" + cluster};
}

qint64 SlurmJob::logOffset() const
{
    return m_host.read(m_folder + "/job").section(u'\n', 1, 1).toLongLong();
}

QStringList SlurmJob::steps() const
{
    QStringList lines = m_host.read(journalPath()).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith("exit "); });
    return lines;
}

std::optional<int> SlurmJob::exitCode() const
{
    const QString code = capture(m_host.read(journalPath()), R"(^exit (\d+)\n\z)");
    return code.isEmpty() ? std::nullopt : std::optional(code.toInt());
}

Result<void> SlurmJob::submit(const QString &script, const Variables &secrets, const QString &logPath,
                              const std::stop_token &stop) const
{
    const QString file = m_folder + "/build.sbatch";
    const qint64 offset = QFileInfo(logPath).size();
    QDir().mkpath(QFileInfo(logPath).path());
    return writeTextFile(file, script).and_then([&]() -> Result<void> {
        const QString output = QString(logPath).replace(u'%', "%%");
        const ProcessResult result =
            m_host.run({{"sbatch", "--parsable", "--open-mode=append", "--output=" + output,
                         "--error=" + output, "--chdir=" + m_folder, file},
                        secrets},
                       {.deadline = QDeadlineTimer(2min), .stop = stop});
        if (result.end == ProcessResult::End::TimedOut)
            return failure(Text::verbatim(
                "sbatch gave no answer in two minutes. squeue shows whether it took the job."));
        const QString job = capture(result.output, R"(^(\d+(?:;\S+)?)$)");
        if (job.isEmpty())
            return failure(Text::verbatim(result.errors.trimmed()));
        return writeTextFile(m_folder + "/job", job + u'\n' + QString::number(offset) + u'\n');
    });
}

SlurmJob::Status SlurmJob::status() const
{
    static const QStringList ends{"COMPLETED", "FAILED",    "CANCELLED", "TIMEOUT",  "OUT_OF_MEMORY",
                                  "NODE_FAIL", "BOOT_FAIL", "DEADLINE",  "PREEMPTED"};
    const ProcessResult result =
        m_host.run({QStringList{"squeue", "-h", "-t", "all", "-j", id(), "-o", "%T|%r"} + clusterFlag()},
                   {QDeadlineTimer(20s)});
    const QString state = capture(result.output, R"(^(\w+)\|)");
    if (state.isEmpty())
        return {.isActive = !result.succeeded() && !result.errors.contains("Invalid job id") && !exitCode()};
    return {!ends.contains(state), state, capture(result.output, R"(\|(.*))")};
}

void SlurmJob::cancel() const
{
    m_host.run({QStringList{"scancel", id()} + clusterFlag()}, {QDeadlineTimer(20s)});
}

} // namespace gpusmith
