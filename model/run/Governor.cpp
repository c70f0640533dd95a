#include "model/run/Governor.h"

#include "model/core/Typed.h"
#include "model/machine/Probes.h"
#include "model/resolve/Resources.h"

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

/// What the build holds already is not among the available memory, and is the build's all the same.
qint64 budgetOf(const Host &host, const Pacing &pacing, qint64 usedMib)
{
    Capacity capacity = readCapacity(host);
    capacity.availableMemoryMib = std::min(capacity.availableMemoryMib + usedMib, capacity.memoryMib);
    const qint64 available = std::max<qint64>(memoryBudget(capacity), 1);
    return pacing.mostMib > 0 ? std::min(pacing.mostMib, available) : available;
}

} // namespace

Governor::Governor(const Host &host, const Pacing &pacing, QObject *parent)
    : QObject(parent)
    , m_host(host)
    , m_pacing(pacing)
    , m_budgetMib(budgetOf(host, pacing, 0))
    , m_costs(pacing.costs, std::min(pacing.mibPerJob, m_budgetMib * 3 / 4 / pacing.jobs))
{
    m_clock.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Governor::tick);
    connect(&m_gate, &Gate::asked, this, [this](qint64 pid, const QString &output, qint64 sourceBytes) {
        m_costs.announce(output, sourceBytes);
        m_jobs.insert(pid, {{.id = pid, .name = output}});
    });
    connect(&m_gate, &Gate::ended, this, &Governor::onEnded);
    connect(&m_gate, &Gate::changed, this, &Governor::decide);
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
    m_table.refresh(m_leader, {});
    sendSignal(m_table.members().keys(), ProcessSignal::Resume);
    for (const Tracked &job : std::exchange(m_jobs, {}))
        m_gate.dismiss(job.id);
    return std::exchange(m_brokeTheTool, false);
}

void Governor::tick()
{
    measure();
    findOtherJobs();
    decide();
    if (now() - m_reportedAt >= 0.5)
        report();
    if (const auto interval = m_budgetMib - m_usedMib > roomyMib ? looseWatch : closeWatch;
        interval != m_timer.intervalAsDuration())
        m_timer.start(interval);
}

void Governor::measure()
{
    QSet<qint64> idle;
    for (const Tracked &job : std::as_const(m_jobs)) {
        if (job.state == State::Waiting && job.restartsAlone && job.mib > 0)
            idle << job.id;
    }
    m_table.refresh(m_leader, idle);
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
        if (!members.contains(pid)) {
            if (!job.restartsAlone && job.state == State::Running)
                m_costs.finish(job.name, job.cost);
            m_jobs.remove(pid);
            continue;
        }
        const auto add = [&](qint64 sum, qint64 member) { return sum + members.value(member).kib; };
        job.mib = std::max<qint64>(std::ranges::fold_left(m_table.family(pid), qint64(0), add) / 1024, 1);
        m_otherMib -= job.mib;
        job.cost.peakMib = std::max(job.cost.peakMib, job.mib);
        if (job.state == State::Running) {
            job.cost.seconds += std::min(passed, now() - job.start);
            m_costs.observe(job.name, job.cost);
        } else if (job.state == State::Ending && job.ending.hasExpired(100)) {
            sendSignal(workersOf(job), ProcessSignal::Kill);
        }
    }
}

void Governor::findOtherJobs()
{
    const auto &members = m_table.members();
    for (const auto &[pid, entry] : members.asKeyValueRange()) {
        if (!isBuildTool(members.value(entry.parent).name)
            || (m_jobs.contains(pid) && m_jobs[pid].restartsAlone))
            continue;
        qint64 kib = 0;
        bool holdsJobs = false;
        for (const qint64 member : m_table.family(pid)) {
            const ProcessTable::Entry each = members.value(member);
            kib += each.kib;
            holdsJobs |= isBuildTool(each.name) || each.name == "gpusmith-launch";
        }
        if (holdsJobs && m_jobs.remove(pid) > 0)
            sendSignal(m_table.family(pid), ProcessSignal::Resume);
        if (holdsJobs || kib / 1024 < leastJobMib || m_jobs.contains(pid))
            continue;
        m_jobs.insert(
            pid,
            {{.id = pid, .name = ProcessTable::commandLine(pid), .mib = kib / 1024, .restartsAlone = false}});
        m_otherMib -= kib / 1024;
        sendSignal(m_table.family(pid), ProcessSignal::Pause);
    }
}

void Governor::decide()
{
    // A running job may be waiting for a lock that a held one has.
    if (now() - m_busyAt > stalledSeconds) {
        const auto held = std::ranges::find_if(m_jobs, [](const Tracked &job) {
            return job.state == State::Paused || (job.state == State::Waiting && !job.restartsAlone);
        });
        if (held != m_jobs.end()) {
            apply(*held, held->state == State::Paused ? Move::Kind::Resume : Move::Kind::Start);
            held->startOrder = -m_started;
        }
        m_busyAt = now();
    }
    for (;;) {
        QList<Job> jobs;
        for (Tracked &job : m_jobs) {
            job.expected = m_costs.expect(job.name);
            jobs.append(job);
        }
        const std::optional<Move> move =
            nextMove(jobs, {m_pacing.jobs, m_budgetMib - std::max<qint64>(m_otherMib, 0)});
        if (!move)
            return;
        apply(m_jobs[move->id], move->kind);
    }
}

void Governor::apply(Tracked &job, Move::Kind move)
{
    switch (move) {
    case Move::Kind::Start:
        job.cost = {};
        job.start = now();
        job.startOrder = ++m_started;
        m_costs.observe(job.name, {});
        if (job.restartsAlone)
            m_gate.letGo(job.id);
        [[fallthrough]];
    case Move::Kind::Resume:
        job.state = State::Running;
        sendSignal(workersOf(job), ProcessSignal::Resume);
        break;
    case Move::Kind::Pause:
        job.state = State::Paused;
        sendSignal(workersOf(job), ProcessSignal::Pause);
        break;
    case Move::Kind::End:
        job.state = State::Ending;
        job.ending.start();
        m_costs.raise(job.name, std::max(job.mib, job.expected.peakMib) * 5 / 4);
        m_brokeTheTool |= !job.restartsAlone;
        // Politely at first, so that the compiler removes its temporary files.
        sendSignal(workersOf(job), ProcessSignal::End);
        sendSignal(workersOf(job), ProcessSignal::Resume);
        break;
    }
}

/// Without the launcher, which must live to ask again.
QList<qint64> Governor::workersOf(const Tracked &job) const
{
    return m_table.family(job.id).mid(job.restartsAlone ? 1 : 0);
}

void Governor::onEnded(qint64 pid, bool succeeded)
{
    if (const auto job = m_jobs.find(pid); job != m_jobs.end()) {
        if (job->state == State::Ending && !succeeded) {
            job->state = State::Waiting;
            job->mib = 0;
            return;
        }
        job->cost.seconds += now() - std::max(m_measuredAt, job->start);
        m_costs.finish(job->name, job->cost);
        const TimedStep step{job->name, job->start, now(), job->cost};
        if (succeeded)
            m_timeline << step;
        if (job->cost.peakMib > m_budgetMib)
            m_oversized = step;
        m_jobs.erase(job);
    }
    m_gate.dismiss(pid);
}

void Governor::report()
{
    m_reportedAt = now();
    m_budgetMib = budgetOf(m_host, m_pacing, m_usedMib);
    QHash<QString, double> pending;
    for (const Tracked &job : std::as_const(m_jobs))
        pending.insert(job.name, job.state == State::Waiting ? 0 : job.cost.seconds);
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
