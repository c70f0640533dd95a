#include "model/service/Service.h"

#include "model/system/LocalHost.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace gpusmith;
using namespace gpusmith::test;
using Status = Outcome::Status;

namespace {

/// Runs nothing. It ends as it was told to, and without an outcome only once it is cancelled.
class FakeExecutor : public Executor
{
public:
    explicit FakeExecutor(std::optional<Outcome> outcome)
        : m_outcome(std::move(outcome))
    {}

    void start(const QString & /*logPath*/) override
    {
        launch([outcome = m_outcome](const std::stop_token &stop) {
            while (!outcome && !stop.stop_requested())
                QThread::msleep(5);
            return outcome.value_or(Outcome{.status = Status::Cancelled});
        });
    }

private:
    std::optional<Outcome> m_outcome;
};

Outcome failing(const QString &cause)
{
    return {.status = Status::Failed, .findings = {{.cause = cause, .message = Text::verbatim(cause)}}};
}

} // namespace

class ServiceTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Service> m_service;
    QList<Outcome> m_outcomes; ///< Of the runs to come.
    QList<RunRequest> m_requests;
    QList<Build::State> m_states;

    const Build &build() const { return *m_service->build(); }
    Outcome outcome() const { return build().outcome().value_or(Outcome{.status = Status::BadInput}); }
    QStringList command(qsizetype run) const
    {
        const Steps steps = m_requests.value(run).plan.steps;
        const auto make = std::ranges::find(steps, QString("make"), &Step::id);
        return make == steps.end() ? QStringList() : make->argv();
    }
    [[nodiscard]] bool reaches(Build::State state) const
    {
        return QTest::qWaitFor([&] { return build().state() == state; }, 60'000);
    }
    void edit(const std::function<void(Choices &)> &change) const { m_service->draft().edit(change); }

private Q_SLOTS:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_sandbox->write("src/file", {});
        const QString recipe = m_sandbox->write(
            "r.toml",
            "name = 'r'\n[[option]]\nname = 'BAD'\nhelp = 'h'\n"
            "[[rule]]\nwhen = { option.BAD = true }\nmessage = 'Bad.'\nfix = 'Mend'\nset = { BAD = false }\n"
            "[[step]]\nid = 'make'\nargv = ['make', '-j{paced_jobs}', '{clean}', '{definitions}']\n"
            "[[step]]\nid = 'try'\nproof = true\nargv = ['true']\n");
        m_outcomes.clear();
        m_requests.clear();
        m_states.clear();
        m_service = std::make_unique<Service>(
            std::make_shared<LocalHost>(), [this](const Place &, const RunRequest &request) {
                m_requests << request;
                return std::make_unique<FakeExecutor>(
                    m_outcomes.isEmpty() ? std::nullopt : std::optional(m_outcomes.takeFirst()));
            });
        connect(m_service.get(), &Service::buildChanged, this, [this] { m_states << build().state(); });
        m_service->draft().prober().defer({"cuda", "rocm", "vulkan", "glslc", "python", "spack"});
        m_service->draft().reset(m_service->library().find(recipe).value(),
                                 {.source = {m_sandbox->path("src")}, .backends = {Backend::Cpu}, .jobs = 8});
    }

    void cleanup()
    {
        m_service.reset();
        workers()->waitForDone();
        m_sandbox.reset();
    }

    void aBuildMovesThroughItsStates()
    {
        using enum Build::State;
        m_outcomes = {{.status = Status::Verified}};
        m_service->start({});
        QVERIFY(reaches(Finished));
        QCOMPARE(m_states, (QList{Checking, Claiming, Checking, Running, Diagnosing, Recording, Finished}));
        QCOMPARE(readHistory(LocalHost()).builds.value(0).status, BuildRecord::Status::Verified);
    }

    void editsAfterItsStartAreForTheNextBuild()
    {
        m_service->start({});
        edit([](Choices &choices) { choices.options["NEXT"] = "1"; });
        QVERIFY(reaches(Build::State::Running));
        QCOMPARE(command(0), (QStringList{"make", "-j8", "OFF"}));
        m_service->start({});
        QCOMPARE(m_requests.size(), 1);
        m_service->cancelBuild();
        QVERIFY(reaches(Build::State::Finished));

        m_service->continueBuild();
        QVERIFY(reaches(Build::State::Running));
        QCOMPARE(command(1), command(0));
        m_service->cancelBuild();
        QVERIFY(reaches(Build::State::Finished));

        m_service->start({});
        QVERIFY(reaches(Build::State::Running));
        QCOMPARE(command(2).last(), "-DNEXT=1");
    }

    void aBlockerStopsItUnlessItIsForcedOrFixed_data()
    {
        QTest::addColumn<bool>("force");
        QTest::addColumn<bool>("fix");
        QTest::addColumn<QString>("given");
        QTest::newRow("neither") << false << false << QString();
        QTest::newRow("forced") << true << false << "-DBAD=ON";
        QTest::newRow("fixed") << false << true << "-DBAD=OFF";
    }
    void aBlockerStopsItUnlessItIsForcedOrFixed()
    {
        QFETCH(const bool, force);
        QFETCH(const bool, fix);
        QFETCH(const QString, given);
        edit([](Choices &choices) { choices.options["BAD"] = "ON"; });
        m_outcomes = {{}};
        m_service->start({.applyFixes = fix, .force = force});
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(outcome().status, given.isEmpty() ? Status::Blocked : Status::Built);
        QCOMPARE(command(0).value(3), given);
        QCOMPARE(m_service->draft().choices().options.value("BAD"), "ON");
    }

    void aKilledCompilerHalvesTheJobsOfThatBuildAlone()
    {
        m_outcomes = {failing("compiler-oom"), failing("compiler-oom"), {}, {}};
        m_service->start({});
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(outcome().status, Status::Built);
        QCOMPARE(command(1).value(1), "-j4");
        QCOMPARE(command(2).value(1), "-j2");
        QCOMPARE(readHistory(LocalHost()).builds.value(0).profile.choices.jobs, 8);

        m_service->rebuild();
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(command(3).value(1), "-j8");
    }

    void anOrderHoldsOnce()
    {
        m_outcomes = {failing("source-error"), {}};
        m_service->start({}, Orders{.clean = true});
        QVERIFY(reaches(Build::State::Finished));
        m_service->continueBuild();
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(command(0).value(2), "ON");
        QCOMPARE(command(1).value(2), "OFF");
    }

    void aFixThatDidNotHelpIsNotOfferedAgain()
    {
        m_outcomes = {failing("network-failure"), failing("network-failure")};
        m_service->start({});
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(outcome().findings.first().fixes.size(), 1);
        m_service->continueBuild(outcome().findings.first().fixes.first().patch);
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(outcome().findings.first().fixes.size(), 0);
    }

    void verifyingRunsOnlyTheProofAndIsNoBuildInTheHistory()
    {
        m_outcomes = {{}, {}};
        m_service->start({});
        QVERIFY(reaches(Build::State::Finished));
        m_service->verifyAgain();
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(m_requests.last().plan.steps.size(), 1);
        QCOMPARE(m_requests.last().plan.steps.first().id, "try");
        QCOMPARE(readHistory(LocalHost()).builds.size(), 1);
    }

    void itCanBeCancelledInEveryState_data()
    {
        QTest::addColumn<Build::State>("state");
        QTest::newRow("probing") << Build::State::Probing;
        QTest::newRow("checking") << Build::State::Checking;
        QTest::newRow("claiming") << Build::State::Claiming;
        QTest::newRow("running") << Build::State::Running;
    }
    void itCanBeCancelledInEveryState()
    {
        QFETCH(const Build::State, state);
        const auto cancelThere = [&] {
            if (build().state() == state)
                QMetaObject::invokeMethod(m_service.get(), &Service::cancelBuild, Qt::QueuedConnection);
        };
        const QObject context;
        connect(m_service.get(), &Service::buildChanged, &context, cancelThere);
        m_service->start({});
        cancelThere();
        QVERIFY(reaches(Build::State::Finished));
        QCOMPARE(outcome().status, Status::Cancelled);
        QCOMPARE(m_states.count(Build::State::Finished), 1);
    }

    void itHoldsItsLocksUntilItHasFinished()
    {
        m_service->start({});
        QVERIFY(reaches(Build::State::Running));
        const Configuration built = build().configuration().value_or(Configuration());
        const QStringList folders{built.buildFolder, built.inputs.checkout.folder, built.prefix};
        for (const QString &folder : folders)
            QVERIFY2(!lockFolder(LocalHost(), folder), qPrintable(folder));
        m_service->cancelBuild();
        QVERIFY(reaches(Build::State::Finished));
        for (const QString &folder : folders)
            QVERIFY2(lockFolder(LocalHost(), folder), qPrintable(folder));
    }

    void itWaitsForABusyBuildFolder()
    {
        edit([this](Choices &choices) { choices.buildFolder = m_sandbox->path("b"); });
        std::optional other = lockFolder(LocalHost(), m_sandbox->path("b")).value();
        m_service->start({});
        QTRY_VERIFY_WITH_TIMEOUT(!m_service->monitor().remark().isEmpty(), 60'000);
        QCOMPARE(build().state(), Build::State::Claiming);
        other.reset();
        QVERIFY(reaches(Build::State::Running));
    }
};

REGISTER_SUITE(ServiceTest)
#include "ServiceTest.moc"
