#include "model/run/DirectExecutor.h"

#include "model/export/ShellSyntax.h"
#include "model/log/FirstError.h"
#include "model/log/UnusedVariables.h"
#include "model/system/Host.h"
#include "model/system/Workers.h"

#include <QDir>

namespace gpusmith {
namespace {

/// One run, from its first step to its outcome. Lives on the worker thread.
class Runner
{
public:
    Runner(const Host &host, Executor &listener, const QString &logPath, std::stop_token stop)
        : m_host(host)
        , m_listener(listener)
        , m_log(logPath)
        , m_stop(std::move(stop))
        , m_outcome{.logPath = logPath}
    {}

    Outcome run(const Steps &steps)
    {
        QDir().mkpath(QFileInfo(m_log).path());
        if (!m_log.open(QIODevice::Append | QIODevice::Unbuffered)) {
            fail(
                {.cause = "folder-not-writable",
                 .message = Text::tr("%1 cannot be written: %2").arg(m_log.fileName(), m_log.errorString())});
            return m_outcome;
        }
        for (const Steps &group : guardedGroups(steps)) {
            const bool due = isDue(group.first());
            for (const Step &step : group) {
                advance(step, due);
                if (!m_outcome.succeeded())
                    return m_outcome;
            }
        }
        return m_outcome;
    }

private:
    void advance(const Step &step, bool due)
    {
        StepState state = StepState::Skipped;
        if (due) {
            Q_EMIT m_listener.stepChanged(step.id, StepState::Running);
            state = perform(step);
        }
        if (m_stop.stop_requested()) {
            state = StepState::Stopped;
            m_outcome = {.status = Outcome::Status::Cancelled, .logPath = m_log.fileName()};
            log("\n# Stopped\n");
        }
        Q_EMIT m_listener.stepChanged(step.id, state);
    }
    bool holds(const Guard &guard) const
    {
        return std::visit(
            Cases{[&](const Guard::Exists &test) { return m_host.exists(test.path); },
                  [&](const Guard::Holds &test) { return m_host.read(test.path) == test.text + u'\n'; },
                  [&](const Guard::Succeeds &test) {
                      return m_host.run({test.argv}, {.stop = m_stop}).succeeded();
                  }},
            guard.test);
    }

    bool isDue(const Step &step) const
    {
        const auto all = [&](const QList<Guard> &guards) {
            return std::ranges::all_of(guards, [&](const Guard &guard) { return holds(guard); });
        };
        return all(step.onlyIf) && (step.unless.isEmpty() || !all(step.unless));
    }

    StepState perform(const Step &step)
    {
        const bool isScript = std::holds_alternative<Step::Script>(step.action);
        const QString announcement =
            isScript ? shellComment(step.title.english()) : "$ " + ShellSyntax().statement(step).join(u' ');
        log((m_atLineStart ? "" : "\n") + announcement.toUtf8() + '\n');
        const qint64 outputStart = m_log.size();

        ProgressParser parser;
        const auto onOutput = [&](const QByteArray &output) {
            log(output);
            if (const std::optional<Progress> progress = parser.feed(output))
                Q_EMIT m_listener.progressed(*progress);
        };
        const QStringList argv = step.argv();
        Variables environment = step.environment;
        if (!step.firstOnPath.isEmpty())
            environment.insert("PATH", step.firstOnPath + u':'
                                           + environment.value("PATH", m_host.pathFolders().join(u':')));
        const ProcessResult result =
            m_host.run({argv, environment, step.workingDirectory}, {.stop = m_stop, .onOutput = onOutput});
        if (isScript && step.environment.contains(reportVariable) && result.end == ProcessResult::End::Exited)
            readReport(m_host.read(step.environment.value(reportVariable)), m_outcome);
        if (argv.mid(0, 2) == QStringList{"cmake", "-S"})
            m_outcome.unusedVariables = unusedCMakeVariables(m_log.fileName(), outputStart);
        if (result.succeeded() || result.end == ProcessResult::End::Stopped)
            return StepState::Done;

        Finding finding = firstError(m_log.fileName(), outputStart);
        if (!step.ifFailed.isEmpty()) {
            m_outcome.findings.append(
                {"network-failure", Severity::Warning, step.ifFailed, finding.evidence});
            return StepState::Done;
        }
        finding.message = result.end == ProcessResult::End::NotStarted
                              ? Text::tr("%1 could not be started.").arg(argv.first())
                              : Text::tr("The step “%1” failed.").arg(step.title);
        if (!step.advice.isEmpty())
            finding.fixes.append({step.advice});
        fail(finding);
        return StepState::Failed;
    }

    void fail(const Finding &fromLog)
    {
        // A script that knows why it failed says so better than the log does.
        if (!hasBlocker(m_outcome.findings))
            m_outcome.findings.append(fromLog);
        m_outcome.findings = ranked(m_outcome.findings);
        m_outcome.findings.first().line = fromLog.line;
        m_outcome.status = Outcome::Status::Failed;
        m_outcome.summary = m_outcome.findings.first().message;
    }

    void log(const QByteArray &bytes)
    {
        if (bytes.isEmpty())
            return;
        m_log.write(bytes);
        m_atLineStart = bytes.endsWith('\n');
        Q_EMIT m_listener.logGrew();
    }

    const Host &m_host;
    Executor &m_listener;
    QFile m_log;
    std::stop_token m_stop;
    Outcome m_outcome;
    bool m_atLineStart = true;
};

} // namespace

DirectExecutor::DirectExecutor(std::shared_ptr<const Host> host, QObject *parent)
    : Executor(parent)
    , m_host(std::move(host))
{}

DirectExecutor::~DirectExecutor()
{
    m_stop.request_stop();
    m_work.waitForFinished();
}

void DirectExecutor::start(const Steps &steps, const QString &logPath)
{
    m_work.waitForFinished(); // The last run has at most its return left to do.
    m_stop = {};
    m_work = QtConcurrent::run(workers(), [this, steps, logPath, stop = m_stop.get_token()] {
        Q_EMIT finished(Runner(*m_host, *this, logPath, stop).run(steps));
    });
}

void DirectExecutor::cancel()
{
    m_stop.request_stop();
}

} // namespace gpusmith
