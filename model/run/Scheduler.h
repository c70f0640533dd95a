#pragma once

#include <QList>
#include <QString>

namespace gpusmith {

/// A compile or a link, as the scheduler sees it.
struct Job
{
    enum class State { Waiting, Running, Paused, Ending };
    struct Expectation
    {
        qint64 peakMib = 0;
        bool isGuess = true; ///< Nothing like it has been seen to its end.
    };

    qint64 id = 0;
    QString name;
    State state = State::Waiting;
    qint64 mib = 0;
    qint64 startOrder = 0;
    Expectation expected;
};

struct Move
{
    enum class Kind { Start, Pause, Resume, End };

    Kind kind = Kind::Start;
    qint64 id = 0;
};

/// The next thing to do to keep the jobs within \a roomMib, if any. Pure. It admits jobs by their expected
/// peak; near the limit it pauses those that may still grow; past it, it ends the newest. The eldest always
/// runs.
std::optional<Move> nextMove(const QList<Job> &jobs, qint64 roomMib);

} // namespace gpusmith
