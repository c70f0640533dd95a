#include "model/run/Governor.h"

#include "model/core/Hash.h"
#include "model/core/TextValues.h"
#include "model/machine/Probes.h"

#include <QRegularExpression>

namespace gpusmith {

using namespace std::chrono_literals;
using State = Job::State;

namespace {

// A compiler can take a gigabyte in a second.
constexpr auto closeWatch = 8ms;
constexpr auto looseWatch = 50ms;
constexpr qint64 roomyMib = 4096;
constexpr qint64 leastJobMib = 16;
constexpr double stalledSeconds = 10;

bool isBuildTool(const QByteArray &name)
{
    return name == "ninja" || name == "make" || name == "gmake" || name == "samu" || name == "ninja-build";
}

/// The file that the command makes. Any other is known by its last word and a hash, as it may hold a secret.
QString nameOf(const QString &commandLine)
{
    static const QRegularExpression output(R"( -o +(?|"([^"]+)\"|(\S+)))");
    if (const QRegularExpressionMatch match = output.match(commandLine); match.hasMatch())
        return match.captured(1);
    static const QRegularExpression lastFile(R"(([\w.-]+\.\w+)\W*$)");
    constexpr qsizetype tail = 200;
    return lastFile.match(commandLine.right(tail)).captured(1) + u' ' + shortHash(commandLine);
}

/// The budget includes the memory that the build already uses.
qint64 budgetOf(const Host &host, const PacingLimits &pacing, qint64 usedMib)
{
    Capacity capacity = readCapacity(host);
    capacity.availableMemoryMib = std::min(capacity.availableMemoryMib + usedMib, capacity.memoryMib);
    const qint64 available = std::max<qint64>(memoryBudget(capacity), 1);
    return pacing.mostMib > 0 ? std::min(pacing.mostMib, available) : available;
}

} // namespace

Governor::Governor(const Host &host, const PacingLimits &pacing, std::stop_token stop, QObject *parent)
    : QObject(parent)
    , m_host(host)
    , m_pacing(pacing)
    , m_budgetMib(budgetOf(host, pacing, 0))
    , m_costs(pacing.costs, std::min(pacing.mibPerJob, m_budgetMib * 3 / 4 / pacing.jobs))
    , m_stop(std::move(stop))
{
    m_clock.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Governor::tick);
}

void Governor::watch(qint64 leader)
{
    m_leader = leader;
    m_table = {};
    m_timer.start(closeWatch);
}

bool Governor::release()
{
    m_timer.stop();
    m_table.refresh(m_leader);
    sendSignal(m_table.members().keys(), ProcessSignal::Resume);
    for (const Tracked &job : std::exchange(m_jobs, {}))
        onGone(job);
    return std::exchange(m_brokeTheTool, false);
}

void Governor::tick()
{
    m_table.refresh(m_leader);
    findJobs();
    measure();
    decide();
    if (now() - m_reportedAt >= 0.5)
        report();
    if (const auto interval = m_budgetMib - m_usedMib > roomyMib ? looseWatch : closeWatch;
        interval != m_timer.intervalAsDuration())
        m_timer.start(interval);
}

void Governor::findJobs()
{
    const auto &members = m_table.members();
    const auto runsBuildTool = [&](qint64 pid) { return isBuildTool(members.value(pid).name); };
    for (const auto &[pid, entry] : members.asKeyValueRange()) {
        if (!runsBuildTool(entry.parent))
            continue;
        // A nested ninja or make is no job; its children are.
        if (std::ranges::any_of(m_table.family(pid), runsBuildTool)) {
            if (const auto job = m_jobs.find(pid); job != m_jobs.end()) {
                hold(*job, false);
                m_costs.forget(job->name);
                m_jobs.erase(job);
            }
        } else if (!m_jobs.contains(pid)) {
            const QString commandLine = ProcessTable::commandLine(pid);
            if (!commandLine.isEmpty())
                m_jobs[pid] = {{pid, nameOf(commandLine), State::Running, 0, ++m_started}, {}, now()};
        }
    }
}

void Governor::measure()
{
    const auto &members = m_table.members();
    qint64 kib = 0;
    qint64 cpuTicks = 0;
    for (const ProcessTable::Entry &entry : members) {
        kib += entry.kib;
        cpuTicks += entry.cpuTicks;
    }
    m_usedMib = m_otherMib = kib / 1024;
    if (std::exchange(m_cpuTicks, cpuTicks) != cpuTicks)
        m_busyAt = now();

    const double passed = now() - std::exchange(m_measuredAt, now());
    for (const qint64 pid : m_jobs.keys()) {
        Tracked &job = m_jobs[pid];
        job.cost.seconds += job.isHeld ? 0 : passed;
        if (!members.contains(pid)) {
            onGone(m_jobs.take(pid));
            continue;
        }
        const auto add = [&](qint64 sum, qint64 member) { return sum + members.value(member).kib; };
        job.mib = std::ranges::fold_left(m_table.family(pid), qint64(0), add) / 1024;
        job.cost.peakMib = std::max(job.cost.peakMib, job.mib);
        if (job.isSmall && job.mib >= leastJobMib) {
            job.isSmall = false;
            job.state = State::Waiting;
        }
        m_otherMib -= job.isSmall ? 0 : job.mib;
        if (job.state == State::Ending && job.ending.hasExpired(100))
            sendSignal(m_table.family(pid), ProcessSignal::Kill);
        else if (job.state == State::Running && !job.isSmall)
            m_costs.observe(job.name, job.cost);
    }
}

void Governor::onGone(const Tracked &job)
{
    if (job.state == State::Ending || m_stop.stop_requested())
        return m_costs.forget(job.name);
    m_costs.finish(job.name, job.cost);
    m_timeline << TimedStep{job.name, job.start, now(), job.cost};
    if (job.cost.peakMib > m_budgetMib)
        m_oversized = m_timeline.last();
}

void Governor::decide()
{
    // A running job may be waiting for a lock that a held one has.
    if (now() - m_busyAt > stalledSeconds) {
        if (const auto held = std::ranges::find_if(m_jobs, &Tracked::isHeld); held != m_jobs.end()) {
            apply(*held, Move::Kind::Resume);
            held->startOrder = -++m_started;
        }
        m_busyAt = now();
    }
    for (;;) {
        QList<Job> jobs;
        for (Tracked &job : m_jobs) {
            if (!job.isSmall) {
                job.expected = m_costs.expect(job.name);
                jobs.append(job);
            }
        }
        const std::optional<Move> move = nextMove(jobs, m_budgetMib - std::max<qint64>(m_otherMib, 0));
        if (!move)
            break;
        apply(m_jobs[move->id], move->kind);
    }
    for (Tracked &job : m_jobs)
        hold(job, job.state == State::Waiting || job.state == State::Paused);
}

void Governor::apply(Tracked &job, Move::Kind move)
{
    switch (move) {
    case Move::Kind::Start:
        job.startOrder = ++m_started;
        m_costs.observe(job.name, job.cost);
        [[fallthrough]];
    case Move::Kind::Resume:
        job.state = State::Running;
        break;
    case Move::Kind::Pause:
        job.state = State::Paused;
        break;
    case Move::Kind::End:
        job.state = State::Ending;
        job.ending.start();
        m_costs.raise(job.name, std::max(job.mib, job.expected.peakMib) * 5 / 4);
        m_brokeTheTool = true;
        // Politely at first, so that the compiler removes its temporary files.
        sendSignal(m_table.family(job.id), ProcessSignal::End);
        break;
    }
}

/// Pauses again and again, for a child that was born just as its parent was paused.
void Governor::hold(Tracked &job, bool held) const
{
    if (std::exchange(job.isHeld, held) || held)
        sendSignal(m_table.family(job.id), held ? ProcessSignal::Pause : ProcessSignal::Resume);
}

void Governor::report()
{
    m_reportedAt = now();
    m_budgetMib = budgetOf(m_host, m_pacing, m_usedMib);
    QHash<QString, double> pending;
    for (const Tracked &job : std::as_const(m_jobs))
        pending.insert(job.name, job.cost.seconds);
    Q_EMIT measured({m_usedMib, m_budgetMib, int(std::ranges::count(m_jobs, State::Running, &Tracked::state)),
                     m_costs.secondsLeft(pending, m_progress, {m_pacing.jobs, m_budgetMib})});
}

Findings Governor::findings() const
{
    if (!m_oversized)
        return {};
    return {{"step-over-budget", Severity::Warning,
             Text::tr("One step needed %1, more than the whole budget of %2. It ran alone.")
                 .arg(formatSize(m_oversized->cost.peakMib), formatSize(m_budgetMib)),
             m_oversized->name}};
}

} // namespace gpusmith
