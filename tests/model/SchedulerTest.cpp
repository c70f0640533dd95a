#include "model/run/CostModel.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

using namespace gpusmith;
using namespace gpusmith::test;

namespace {

using State = Job::State;

struct Task
{
    QString name;
    double seconds = 0;
    qint64 mib = 0;
    double done = 0;
};

/// Runs tasks that grow for half of their time, in steps of a simulated clock. Like a build tool, it offers
/// only so many at once.
struct Simulation
{
    static constexpr double tick = 0.01;

    Simulation(const QList<Task> &given, const Budget &limits)
        : tasks(given)
        , room(limits)
        , costs({}, limits.mib * 3 / 4 / limits.jobs)
    {
        for (const Task &task : given)
            jobs.append({.id = jobs.size(), .name = task.name});
        for (; !jobs.isEmpty() && seconds < 10'000; seconds += tick) {
            while (move()) {
            }
            advance();
        }
    }

    bool move()
    {
        for (Job &job : jobs)
            job.expected = costs.expect(job.name);
        const std::optional<Move> next = nextMove(jobs.mid(0, room.jobs), room.mib);
        if (!next)
            return false;
        Job &job = *std::ranges::find(jobs, next->id, &Job::id);
        job.state = QList{State::Running, State::Paused, State::Running, State::Waiting}.at(
            qToUnderlying(next->kind));
        if (next->kind == Move::Kind::Start) {
            job.startOrder = ++started;
            costs.observe(job.name, {});
        } else if (next->kind == Move::Kind::End) {
            costs.raise(job.name, std::max(job.mib, job.expected.peakMib) * 5 / 4);
            tasks[job.id].done = 0;
            job.mib = 0;
        }
        return true;
    }

    void advance()
    {
        qint64 used = 0;
        for (Job &job : jobs) {
            if (Task &task = tasks[job.id]; job.state == State::Running) {
                task.done += tick;
                job.mib = qint64(double(task.mib) * std::min(1.0, 2 * task.done / task.seconds));
                costs.observe(job.name, {task.done, job.mib});
            }
            used += job.mib;
        }
        peakMib = std::max(peakMib, used);
        jobs.removeIf([&](const Job &job) {
            const Task &task = tasks[job.id];
            if (task.done >= task.seconds)
                costs.finish(job.name, {task.seconds, task.mib});
            return task.done >= task.seconds;
        });
    }

    QList<Task> tasks;
    Budget room;
    CostModel costs;
    QList<Job> jobs;
    qint64 started = 0;
    double seconds = 0;
    qint64 peakMib = 0;
};

QList<Task> many(const QString &stem, int count, double seconds, qint64 mib)
{
    QList<Task> tasks;
    while (tasks.size() < count)
        tasks.append({stem + QString::number(tasks.size()) + ".cpp.o", seconds, mib});
    return tasks;
}

} // namespace

class SchedulerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyFirstBuildFinishesWithinItsBudget()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 12; ++round) {
            QList<Task> tasks;
            while (tasks.size() < 16)
                tasks.append({QString("%1%2.cpp.o").arg(QChar(u'a' + random.bounded(3))).arg(tasks.size()),
                              1 + random.bounded(2.0), random.bounded(4) == 0 ? random.bounded(3900) : 200});
            const Simulation build(tasks, {8, 4000});
            QVERIFY(build.jobs.isEmpty());
            QCOMPARE_LE(build.peakMib, 4400);
        }
    }

    void widensAgainAfterARunOfHeavySteps()
    {
        const Simulation build(
            many("light", 32, 1, 100) + many("heavy", 4, 1, 1900) + many("small", 32, 1, 100), {8, 4000});
        QCOMPARE_LT(build.seconds, 68.0 / 2 / 2);
    }

    void aStepLargerThanTheBudgetRunsAlone()
    {
        const Simulation build(many("huge", 1, 1, 6000) + many("light", 8, 1, 300), {4, 4000});
        QVERIFY(build.jobs.isEmpty());
        QCOMPARE(build.peakMib, 6000);
    }

    void aFirstRangeGoesByEachStepsKinAndNotByWhatRanFirst()
    {
        CostModel costs({}, 0);
        costs.finish("long0.cu.o", {100, 10});
        costs.finish("short0.cu.o", {2, 10});
        const auto range =
            costs.secondsLeft({{"short1.cu.o", 0}, {"short2.cu.o", 0}}, Progress{2, 4}, {2, 4000});
        QCOMPARE(range, std::pair(1.0, 4.0));
    }

    void aRangeTooWideToHelpIsNotGiven()
    {
        CostModel costs({}, 0);
        costs.finish("short0.cu.o", {2, 10});
        QCOMPARE(costs.secondsLeft({{"unlike-any.cu.o", 1}}, Progress{1, 2}, {1, 4000}), std::nullopt);
    }

    void theTimeLeftFollowsTheEarlierBuildAtTodaysPace()
    {
        BuildCosts earlier{.isWhole = true};
        for (const Task &task : many("short", 12, 1, 10) + many("long", 1, 4, 10))
            earlier.steps.insert(task.name, {task.seconds, task.mib});
        CostModel costs(earlier, 0);
        costs.finish("short0.cpp.o", {3, 10}); // The machine is slower today.
        QCOMPARE(costs.secondsLeft({}, Progress{1, 13}, {2, 4000}).value_or(std::pair(0.0, 0.0)).first, 15.0);
    }
};

REGISTER_SUITE(SchedulerTest)
#include "SchedulerTest.moc"
