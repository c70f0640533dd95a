#include "model/run/CostModel.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

using namespace gpusmith;
using namespace gpusmith::test;

namespace {

using State = Job::State;
using Kind = Move::Kind;

constexpr qint64 roomMib = 4000;

/// Jobs at one moment, and what the scheduler does about them.
struct Situation
{
    QList<Job> jobs; ///< The eldest first. A job's id is its place here.
    std::optional<Move> move;

    bool does(Kind kind) const { return move && move->kind == kind; }
    qint64 movedId() const { return move ? move->id : -1; }
    Job moved() const { return jobs.value(movedId()); }
    QList<Job> in(const QList<State> &states) const
    {
        QList<Job> chosen = jobs;
        chosen.removeIf([&](const Job &job) { return !states.contains(job.state); });
        return chosen;
    }
    QList<Job> begun() const { return in({State::Running, State::Paused}); }
    qint64 usedMib() const
    {
        qint64 sum = 0;
        for (const Job &job : in({State::Waiting, State::Running, State::Paused}))
            sum += job.mib;
        return sum;
    }
};

/// Those of some seeded situations that \a applies to. A property of none would say nothing, so that fails.
QList<Situation> situationsWhere(const std::function<bool(const Situation &)> &applies)
{
    const QList states{State::Waiting, State::Waiting, State::Running, State::Running,
                       State::Running, State::Paused,  State::Ending};
    QRandomGenerator random(5);
    QList<Situation> chosen;
    for (int round = 0; round < 3000; ++round) {
        QList<Job> jobs;
        const int mostMib = random.bounded(100, 5000);
        for (const int count = random.bounded(1, 7); jobs.size() < count;) {
            const State state = states.at(random.bounded(states.size()));
            jobs.append({.id = jobs.size(),
                         .state = state,
                         .mib = random.bounded(state == State::Waiting ? 30 : mostMib),
                         .startOrder = jobs.size(),
                         .expected = {random.bounded(30, mostMib), random.bounded(2) == 0}});
        }
        QList<Job> shuffled = jobs;
        std::ranges::shuffle(shuffled, random);
        if (const Situation situation{jobs, nextMove(shuffled, roomMib)}; applies(situation))
            chosen << situation;
    }
    if (chosen.size() < 20)
        QTest::qFail("Too few situations are of this kind", __FILE__, __LINE__);
    return chosen;
}

} // namespace

class SchedulerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMoveSuitsTheStateOfItsJob()
    {
        const QMap<Kind, QList<State>> suitable{{Kind::Start, {State::Waiting}},
                                                {Kind::Pause, {State::Running}},
                                                {Kind::Resume, {State::Paused}},
                                                {Kind::End, {State::Running, State::Paused}}};
        for (const auto &[kind, states] : suitable.asKeyValueRange()) {
            for (const Situation &each :
                 situationsWhere([&](const Situation &one) { return one.does(kind); }))
                QVERIFY(states.contains(each.moved().state));
        }
    }

    void theEldestIsNeverPausedOrEnded()
    {
        const auto holdsOneBack = [](const Situation &one) {
            return one.does(Kind::Pause) || one.does(Kind::End);
        };
        for (const Situation &each : situationsWhere(holdsOneBack))
            QCOMPARE_NE(each.movedId(), each.begun().first().id);
    }

    void aPausedEldestIsResumedWhateverIsInUse()
    {
        const auto eldestIsPaused = [](const Situation &one) {
            return one.begun().value(0).state == State::Paused;
        };
        for (const Situation &each : situationsWhere(eldestIsPaused)) {
            QVERIFY(each.does(Kind::Resume));
            QCOMPARE(each.movedId(), each.begun().first().id);
        }
    }

    void withNothingBegunTheFirstJobStartsHoweverLarge()
    {
        const auto allWait = [](const Situation &one) {
            return one.in({State::Waiting}).size() == one.jobs.size();
        };
        for (const Situation &each : situationsWhere(allWait)) {
            QVERIFY(each.does(Kind::Start));
            QCOMPARE(each.movedId(), 0);
        }
        QVERIFY(nextMove({{.expected = {2 * roomMib}}}, roomMib));
    }

    void pastTheLimitTheNewestIsEnded()
    {
        const auto isOverfull = [](const Situation &one) {
            return one.usedMib() > roomMib && one.begun().size() > 1
                   && one.begun().first().state == State::Running;
        };
        for (const Situation &each : situationsWhere(isOverfull)) {
            QVERIFY(each.does(Kind::End));
            QCOMPARE(each.movedId(), each.begun().last().id);
        }
    }

    void withinTheLimitNoWorkIsThrownAway()
    {
        for (const Situation &each :
             situationsWhere([](const Situation &one) { return one.does(Kind::End); }))
            QCOMPARE_GT(each.usedMib(), roomMib);
    }

    void aJobJoinsOthersOnlyIfAllTheirPeaksFit()
    {
        const auto joins = [](const Situation &one) {
            return one.does(Kind::Start) && !one.begun().isEmpty();
        };
        for (const Situation &each : situationsWhere(joins)) {
            qint64 peaks = each.moved().expected.peakMib;
            for (const Job &job : each.begun())
                peaks += std::max(job.mib, job.expected.peakMib);
            QCOMPARE_LE(peaks, roomMib);
        }
    }

    void noJobStartsWhileAnotherIsPausedOrEnding()
    {
        for (const Situation &each :
             situationsWhere([](const Situation &one) { return one.does(Kind::Start); }))
            QCOMPARE(each.in({State::Paused, State::Ending}).size(), 0);
    }

    void onlyAJobThatMayGrowIsPausedAndOnlyNearTheLimit()
    {
        for (const Situation &each :
             situationsWhere([](const Situation &one) { return one.does(Kind::Pause); })) {
            QCOMPARE_GT(each.usedMib(), roomMib / 2);
            if (const Job job = each.moved(); !job.expected.isGuess)
                QCOMPARE_GT(job.mib, job.expected.peakMib);
        }
    }

    void aJobOfUnknownSizeIsPausedBeforeTheLimit()
    {
        const Situation full{
            .move = nextMove({{.id = 0, .state = State::Running, .mib = roomMib / 2},
                              {.id = 1, .state = State::Running, .mib = roomMib / 2 - 100, .startOrder = 1}},
                             roomMib)};
        QVERIFY(full.does(Kind::Pause));
        QCOMPARE(full.movedId(), 1);
    }

    void withPlentyOfRoomNoJobIsHeldBack()
    {
        const auto isRoomy = [](const Situation &one) {
            qint64 most = 0;
            for (const Job &job : one.jobs)
                most += std::max(job.mib, job.expected.peakMib);
            return most < roomMib / 2 && one.in({State::Ending}).isEmpty()
                   && !one.in({State::Waiting, State::Paused}).isEmpty();
        };
        for (const Situation &each : situationsWhere(isRoomy))
            QVERIFY(each.does(each.in({State::Paused}).isEmpty() ? Kind::Start : Kind::Resume));
    }

    /// The governor asks until there is no move, so it would never stop asking.
    void aPauseIsNotUndoneAtOnce()
    {
        for (Situation each : situationsWhere([](const Situation &one) { return one.does(Kind::Pause); })) {
            each.jobs[each.movedId()].state = State::Paused;
            each.move = nextMove(each.jobs, roomMib);
            QVERIFY(!each.does(Kind::Resume));
        }
    }

    void heavyStepsAreForgottenAfterARunOfLightOnes()
    {
        CostModel costs({}, 0);
        costs.finish("kernel0.cu.o", {1, 1900});
        QCOMPARE(costs.expect("kernel99.cu.o").peakMib, 1900);
        for (int number = 1; number <= 16; ++number)
            costs.finish(QString("kernel%1.cu.o").arg(number), {1, 100});
        QCOMPARE(costs.expect("kernel99.cu.o").peakMib, 100);
    }

    void aStepThatWasEndedIsExpectedToNeedWhatItHad()
    {
        CostModel costs({}, 100);
        costs.raise("huge.cu.o", 3000);
        QCOMPARE(costs.expect("huge.cu.o").peakMib, 3000);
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
        for (int number = 0; number < 12; ++number)
            earlier.steps.insert(QString("short%1.cpp.o").arg(number), {1, 10});
        earlier.steps.insert("long0.cpp.o", {4, 10});
        CostModel costs(earlier, 0);
        costs.finish("short0.cpp.o", {3, 10}); // The machine is slower today.
        QCOMPARE(costs.secondsLeft({}, Progress{1, 13}, {2, 4000}).value_or(std::pair(0.0, 0.0)).first, 15.0);
    }
};

REGISTER_SUITE(SchedulerTest)
#include "SchedulerTest.moc"
