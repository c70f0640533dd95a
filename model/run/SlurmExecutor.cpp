#include "model/run/SlurmExecutor.h"

#include "model/core/Secrets.h"
#include "model/export/Export.h"
#include "model/log/Diagnosis.h"
#include "model/run/SlurmJob.h"
#include "model/run/Verdict.h"

#include <QFile>
#include <QThread>

namespace gpusmith {

using namespace std::chrono_literals;

namespace {

using JobStatus = SlurmJob::Status;

/// Lives on the worker thread.
class Follower
{
public:
    Follower(const Host &host, Executor &listener, Plan plan, const QString &jobFolder,
             const QString &logPath)
        : m_host(host)
        , m_listener(listener)
        , m_plan(std::move(plan))
        , m_job(host, jobFolder)
        , m_outcome{.logPath = logPath}
    {}

    Outcome run(const std::stop_token &stop)
    {
        m_plan.journal = m_job.journalPath();
        if (m_job.id().isEmpty()) {
            const Result<void> submitted = m_job.submit(exportPlan(m_plan, exportFormat("sbatch").value()),
                                                        secrets(), m_outcome.logPath, stop);
            if (!submitted && stop.stop_requested())
                return {.status = Outcome::Status::Cancelled, .logPath = m_outcome.logPath};
            if (!submitted) {
                addFailure(m_outcome, {"slurm-refused", Severity::Blocker,
                                       Text::tr("Slurm did not take the job."), submitted.error().english()});
                return m_outcome;
            }
        }
        m_read = m_scrubbed = m_job.logOffset();
        const JobStatus status = follow(stop);
        if (stop.stop_requested() || status.state == "CANCELLED") {
            Q_EMIT m_listener.stepChanged(currentStep().id, StepState::Stopped);
            return {.status = Outcome::Status::Cancelled, .logPath = m_outcome.logPath};
        }
        judge(status);
        return m_outcome;
    }

private:
    Variables secrets() const
    {
        Variables variables;
        for (const Step &step : m_plan.steps)
            variables.insert(step.environment);
        variables.removeIf([](const Variables::iterator &entry) { return !isSecretName(entry.key()); });
        return variables;
    }

    /// The files are looked at often. Slurm, which everyone shares, is asked less and less often.
    JobStatus follow(const std::stop_token &stop)
    {
        JobStatus status;
        std::chrono::milliseconds pause = 500ms;
        bool isCancelling = false;
        for (QDeadlineTimer nextQuery(0); status.isActive; QThread::sleep(200ms)) {
            if (stop.stop_requested() && !m_listener.wasCancelled())
                break;
            if (stop.stop_requested() && !std::exchange(isCancelling, true))
                m_job.cancel();
            if (isCancelling || m_job.exitCode())
                nextQuery = std::min(nextQuery, QDeadlineTimer(500ms));
            if (nextQuery.hasExpired()) {
                status = m_job.status();
                pause = std::min<std::chrono::milliseconds>(pause * 5 / 4, 15s);
                nextQuery = QDeadlineTimer(pause);
                Q_EMIT m_listener.waiting(
                    status.state == "PENDING" && status.reason != "None"
                        ? Text::tr("Job %1 is waiting in the queue: %2").arg(m_job.id(), status.reason)
                        : Text::tr("Job %1").arg(m_job.id()));
            }
            catchUp();
        }
        return status;
    }

    void catchUp()
    {
        // The log comes first, so that its progress is never of a step that is not known yet.
        const std::optional<Progress> progress = readLog();
        const QStringList begun = m_job.steps().mid(m_begun);
        for (const QString &id : begun) {
            ++m_begun;
            const qsizetype position = std::ranges::find(m_plan.steps, id, &Step::id) - m_plan.steps.begin();
            if (position < m_plan.steps.size()) {
                passOver(position);
                Q_EMIT m_listener.stepChanged(id, StepState::Running);
            }
        }
        // Unless the new step compiles, the progress is the last of the step before it.
        if (progress && (begun.isEmpty() || currentStep().isPaced()))
            Q_EMIT m_listener.progressed(*progress);
    }

    std::optional<Progress> readLog()
    {
        m_scrubbed = m_mask.scrub(m_outcome.logPath, m_scrubbed);
        constexpr qint64 mostRead = qint64(64) << 10;
        QFile log(m_outcome.logPath);
        if (!log.open(QIODevice::ReadOnly) || log.size() <= m_read)
            return std::nullopt;
        log.seek(std::max(m_read, log.size() - mostRead));
        const QByteArray news = log.readAll();
        m_read = log.pos();
        Q_EMIT m_listener.logGrew();
        return m_parser.feed(news);
    }

    void passOver(qsizetype end)
    {
        for (; m_position < end; ++m_position)
            Q_EMIT m_listener.stepChanged(m_plan.steps[m_position].id, StepState::Done);
    }

    Step currentStep() const { return m_plan.steps.value(m_position); }

    void judge(const JobStatus &status)
    {
        // On a network file system, the node's last writes may take a moment to show.
        for (const QDeadlineTimer patience(status.state == "COMPLETED" ? 30s : 1s);
             !m_job.exitCode() && !patience.hasExpired();)
            QThread::sleep(200ms);
        catchUp();
        const QStringList begun = m_job.steps();
        for (const Step &step : std::as_const(m_plan.steps)) {
            if (begun.contains(step.id))
                addReport(m_outcome, step, m_host);
        }
        if (m_job.exitCode() == 0) {
            passOver(m_plan.steps.size());
            return addWarnings(m_outcome, m_job.logOffset());
        }
        // Not every cluster says in the log why it ended a job.
        const bool wasEndedBySlurm = !status.state.isEmpty() && status.state != "FAILED";
        if (QFile log(m_outcome.logPath); wasEndedBySlurm && log.open(QIODevice::Append))
            log.write(("\nslurm: error: the job ended as " + status.state + u'\n').toUtf8());
        Q_EMIT m_listener.logGrew();
        Q_EMIT m_listener.stepChanged(currentStep().id, StepState::Failed);
        if (wasEndedBySlurm) // A script may have lived just long enough to blame the program that it ran.
            m_outcome.findings.removeIf(
                [](const Finding &finding) { return finding.severity == Severity::Blocker; });
        addFailure(m_outcome, currentStep(), m_job.logOffset());
    }

    const Host &m_host;
    Executor &m_listener;
    Plan m_plan;
    SlurmJob m_job;
    Outcome m_outcome;
    ProgressParser m_parser;
    qsizetype m_begun = 0;
    qsizetype m_position = 0;
    qint64 m_read = 0;
    SecretMask m_mask{environmentOf({.environment = secrets()})};
    qint64 m_scrubbed = 0;
};

} // namespace

SlurmExecutor::SlurmExecutor(std::shared_ptr<const Host> host, Plan plan, QString jobFolder, QObject *parent)
    : Executor(parent)
    , m_host(std::move(host))
    , m_plan(std::move(plan))
    , m_jobFolder(std::move(jobFolder))
{}

void SlurmExecutor::start(const QString &logPath)
{
    launch([listener = static_cast<Executor *>(this), host = m_host, plan = m_plan, folder = m_jobFolder,
            logPath](const std::stop_token &stop) {
        return Follower(*host, *listener, plan, folder, logPath).run(stop);
    });
}

} // namespace gpusmith
