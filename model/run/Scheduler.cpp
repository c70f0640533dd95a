#include "model/run/Scheduler.h"

#include <ranges>

namespace gpusmith {

namespace {

using State = Job::State;
using Jobs = QList<const Job *>;

constexpr double pauseShare = 0.85;
constexpr double resumeShare = 0.75;

Jobs eldestFirst(const QList<Job> &jobs, std::initializer_list<State> states)
{
    Jobs chosen;
    for (const Job &job : jobs) {
        if (std::ranges::contains(states, job.state))
            chosen << &job;
    }
    std::ranges::sort(chosen, {}, &Job::startOrder);
    return chosen;
}

bool mayStillGrow(const Job &job)
{
    return job.expected.isGuess || job.mib > job.expected.peakMib + job.expected.peakMib / 20;
}

qint64 reservedFor(const Job &job)
{
    if (job.state == State::Waiting || job.state == State::Ending)
        return job.mib;
    return std::max(job.expected.peakMib, mayStillGrow(job) ? job.mib + job.mib / 5 : job.mib);
}

std::optional<Move> relievePressure(const Jobs &active, qint64 usedMib, qint64 roomMib)
{
    if (usedMib > roomMib && active.size() > 1)
        return Move{Move::Kind::End, active.last()->id};
    for (const Job *job : active | std::views::drop(1)) {
        if (double(usedMib) > pauseShare * double(roomMib) && job->state == State::Running
            && mayStillGrow(*job))
            return Move{Move::Kind::Pause, job->id};
    }
    return std::nullopt;
}

} // namespace

std::optional<Move> nextMove(const QList<Job> &jobs, qint64 roomMib)
{
    const Jobs active = eldestFirst(jobs, {State::Running, State::Paused});
    qint64 usedMib = 0;
    qint64 reservedMib = 0;
    for (const Job &job : jobs) {
        usedMib += job.state == State::Ending ? 0 : job.mib;
        reservedMib += reservedFor(job);
    }
    if (!active.isEmpty() && active.first()->state == State::Paused)
        return Move{Move::Kind::Resume, active.first()->id};
    if (const std::optional<Move> relief = relievePressure(active, usedMib, roomMib))
        return relief;
    if (const Jobs paused = eldestFirst(jobs, {State::Paused}); !paused.isEmpty())
        return double(usedMib) < resumeShare * double(roomMib)
                   ? std::optional(Move{Move::Kind::Resume, paused.first()->id})
                   : std::nullopt;
    if (std::ranges::contains(jobs, State::Ending, &Job::state))
        return std::nullopt;

    for (const Job *job : eldestFirst(jobs, {State::Waiting})) {
        if (active.isEmpty() || reservedMib - job->mib + job->expected.peakMib <= roomMib)
            return Move{Move::Kind::Start, job->id};
    }
    return std::nullopt;
}

} // namespace gpusmith
