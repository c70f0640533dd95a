#include "model/place/ShellHost.h"

#include "model/core/ShellWords.h"

namespace gpusmith {

using namespace std::chrono_literals;

ShellHost::ShellHost(const Command &shell)
    : m_channel(shell)
{}

std::expected<void, QString> ShellHost::connect(const std::stop_token &stop)
{
    // No deadline: a job may stand in its queue for long.
    m_channel.write("limit=; ! command -v timeout >/dev/null || limit='timeout 60'; echo gpusmith-ready\n");
    if (!m_channel.readUntil("gpusmith-ready\n", {.stop = stop}))
        return std::unexpected(QString::fromUtf8(m_channel.unread()).trimmed());
    for (const QString &line : evaluate("env").output.split(u'\n'))
        m_variables.insert(line.section(u'=', 0, 0), line.section(u'=', 1));
    return {};
}

ProcessResult ShellHost::evaluate(const QString &code, const ProcessControl &control) const
{
    using End = ProcessResult::End;
    constexpr int timedOut = 124;
    constexpr int notFound = 127;
    const QMutexLocker turn(&m_turn);
    // Numbered, so that the late answer to a call that was given up is passed over.
    const QByteArray mark = "gpusmith-" + QByteArray::number(++m_calls) + '-';
    m_channel.write("echo " + mark + "begin; { errors=$({ " + code.toUtf8()
                    + "\n} 2>&1 >&3 </dev/null); status=$?; } 3>&1; printf '%s\\n' \"" + mark
                    + "status$status ${errors}" + mark + "end\"\n");
    const ProcessControl patience{.deadline = QDeadlineTimer(90s), .stop = control.stop};
    const std::optional<QByteArray> answer =
        m_channel.readUntil(mark + "begin\n", patience).and_then([&](const QByteArray &) {
            return m_channel.readUntil(mark + "end", patience);
        });
    if (!answer)
        return {.end = control.stop.stop_requested() ? End::Stopped : End::TimedOut};

    const QString text = QString::fromUtf8(*answer);
    const QString separator = QString::fromLatin1(mark) + "status";
    const QString ending = text.section(separator, 1);
    const int status = ending.section(u' ', 0, 0).toInt();
    if (status == timedOut || status == notFound)
        return {.end = status == timedOut ? End::TimedOut : End::NotStarted};
    return {End::Exited, status, text.section(separator, 0, 0), ending.section(u' ', 1)};
}

ProcessResult ShellHost::run(const Command &command, const ProcessControl &control) const
{
    QStringList words{"env", "LANGUAGE=en"};
    for (const auto &[name, value] : command.environment.asKeyValueRange())
        words << name + u'=' + value;
    const QString folder = command.workingDirectory.isEmpty() ? QString(".") : command.workingDirectory;
    return evaluate("cd " + shellQuote(folder) + " && $limit " + shellJoin(words + command.argv), control);
}

QString ShellHost::read(const QString &path) const
{
    return evaluate(QString("[ -f %1 ] && head -c 8000000 %1").arg(shellQuote(path))).output;
}

std::expected<void, QString> ShellHost::write(const QString &path, const QString &content) const
{
    const ProcessResult result =
        evaluate("file=" + shellQuote(path) + R"( && mkdir -p "${file%/*}" && printf %s )"
                 + shellQuote(content) + R"( >"$file.new" && mv "$file.new" "$file")");
    if (!result.succeeded())
        return std::unexpected(result.errors);
    return {};
}

QStringList ShellHost::list(const QString &folder) const
{
    return evaluate("ls -A " + shellQuote(folder + u'/')).output.split(u'\n', Qt::SkipEmptyParts);
}

Host::FileInfo ShellHost::stat(const QString &path) const
{
    const QString passed =
        evaluate("for test in e d x w; do [ -$test " + shellQuote(path) + " ] && printf $test; done").output;
    return {.exists = passed.contains(u'e'),
            .isFolder = passed.contains(u'd'),
            .isExecutable = passed.contains(u'x') && !passed.contains(u'd'),
            .isWritable = passed.contains(u'w')};
}

QString ShellHost::realPath(const QString &path) const
{
    return evaluate(QString("[ -e %1 ] && readlink -f %1").arg(shellQuote(path))).output.trimmed();
}

std::optional<QString> ShellHost::variable(const QString &name) const
{
    return m_variables.contains(name) ? std::optional(m_variables.value(name)) : std::nullopt;
}

std::optional<qint64> ShellHost::freeBytes(const QString &folder) const
{
    const QString kib =
        evaluate("df -Pk " + shellQuote(folder)).output.section(u'\n', 1).simplified().section(u' ', 3, 3);
    return kib.isEmpty() ? std::nullopt : std::optional(kib.toLongLong() * 1024);
}

} // namespace gpusmith
