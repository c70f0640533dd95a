#include "model/system/ProcessTable.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

using namespace gpusmith;
using namespace gpusmith::test;

class PacingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    qint64 m_peakMib = 0;

    Answer buildHungry(const QStringList &choices)
    {
        m_sandbox->copyFixture("hungry-project", "src");
        return buildMeasured(
            QStringList{"cmake", "--source", "src", "--backend", "cpu", "--host-compiler", "src/hungry-g++"}
            + choices);
    }

    /// Measures the memory of all that GPUsmith starts, from outside it.
    Answer buildMeasured(const QStringList &arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_sandbox->path());
        process.start(gpusmithProgram(),
                      QStringList{"build", "--env", "CCACHE_DISABLE=1", "--json"} + arguments);

        m_peakMib = 0;
        for (const qint64 pid = process.processId(); !process.waitForFinished(10);) {

            qint64 kib = 0;
            for (const qint64 each : descendantsOf(pid))
                kib += ProcessTable::read(each).value_or(ProcessTable::Entry()).kib;
            m_peakMib = std::max(m_peakMib, kib / 1024);
        }
        const QByteArray output = process.readAllStandardOutput();
        return {process.exitCode(), QString::fromUtf8(output),
                QString::fromUtf8(process.readAllStandardError()), QJsonDocument::fromJson(output).object()};
    }

private Q_SLOTS:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void aFirstBuildStaysWithinItsBudget_data()
    {
        QTest::addColumn<bool>("make");
        QTest::addColumn<bool>("byCommand");
        QTest::newRow("ninja") << false << false;
        QTest::newRow("make") << true << false;
        QTest::newRow("custom commands") << false << true;
    }
    void aFirstBuildStaysWithinItsBudget()
    {
        QFETCH(const bool, make);
        QFETCH(const bool, byCommand);
        if (make)
            m_sandbox->addProgram("ninja", "exit 1");
        const Answer answer = buildHungry(
            {"--jobs", "6", "--memory", "700M", "--set", "BY_COMMAND=" + QString::number(byCommand ? 1 : 0),
             "--set", "STEPS=a:30:0.1;b:400:0.8;c:400:0.8;d:400:0.8;e:400:0.8;f:30:0.1"});
        VERIFY_EXIT(answer, 0);
        QCOMPARE_GT(m_peakMib, 400);
        QCOMPARE_LE(m_peakMib, 770);
        QCOMPARE(processesWith(m_sandbox->path()), QStringList());
    }

    void soDoesOneThatPipOrAProjectsOwnScriptStarts_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("jobs");
        QTest::newRow("pytorch") << "setup.py" << "os.environ['MAX_JOBS']";
        QTest::newRow("tensorrt-llm") << "scripts/build_wheel.py" << "str(arguments.job_count)";
    }
    void soDoesOneThatPipOrAProjectsOwnScriptStarts()
    {
        REQUIRE_TOOL("nvcc");
        QFETCH(const QString, script);
        QFETCH(const QString, jobs);
        const QString recipe = QString::fromLatin1(QTest::currentDataTag());
        m_sandbox->copyFixture(recipe + "-stand-in", "src");
        if (recipe == "tensorrt-llm")
            replaceInFile(m_sandbox->path("src/" + script), QRegularExpression(".*# old\n"), {});
        m_sandbox->write("src/" + script,
                         m_sandbox->read("src/" + script)
                             + QString(R"(
import subprocess
subprocess.check_call(['cmake', '-GNinja', '-S%1', '-B%1/b', '-DCMAKE_CXX_COMPILER=%1/hungry-g++', '-DSTEPS=a:400:1;b:400:1;c:400:1;d:400:1'])
subprocess.check_call(['cmake', '--build', '%1/b', '-j', %2])
)")
                                   .arg(m_sandbox->copyFixture("hungry-project", "hungry"), jobs));
        const Answer answer = buildMeasured(
            QStringList{recipe, "--source", "src", "--jobs", "4", "--memory", "700M", "--force"}
            + (recipe == "pytorch" ? QStringList{"--backend", "cpu"} : QStringList{"--arch", "90"}));
        VERIFY_EXIT(answer, 0);
        QCOMPARE_GT(m_peakMib, 400);
        QCOMPARE_LE(m_peakMib, 770);
    }

    void aStepLargerThanTheBudgetRunsWithAWarningAndIsRemembered()
    {
        const QStringList choices{"--memory", "200M", "--set", "STEPS=a:300:0.4;b:20:0.1"};
        const Answer answer = buildHungry(choices);
        VERIFY_EXIT(answer, 0);
        QVERIFY2(answer.causes().contains("step-over-budget"), qPrintable(answer.said()));
        const Answer checked =
            cli(*m_sandbox,
                QStringList{"check", "cmake", "--source", "src", "--backend", "cpu", "--json"} + choices);
        VERIFY_CONTAINS(checked.finding("compiler-oom").value("message").toString(), "may need 3");
    }

    void aProjectsOwnLauncherIsPacedToo()
    {
        const Answer answer =
            buildHungry({"--jobs", "4", "--memory", "700M", "--set", "CMAKE_CXX_COMPILER_LAUNCHER=env",
                         "--set", "STEPS=a:400:0.8;b:400:0.8;c:400:0.8;d:400:0.8"});
        VERIFY_EXIT(answer, 0);
        QCOMPARE_GT(m_peakMib, 400);
        QCOMPARE_LE(m_peakMib, 770);
    }

    void theBuildToolGetsNoMoreJobsThanAreSafeUnwatched_data()
    {
        QTest::addColumn<QString>("placeholder");
        QTest::newRow("paced") << "{paced_jobs}";
        QTest::newRow("queued") << "{queued_jobs}";
    }
    void theBuildToolGetsNoMoreJobsThanAreSafeUnwatched()
    {
        QFETCH(const QString, placeholder);
        m_sandbox->copyFixture("plain-project", "src");
        m_sandbox->write("mine.toml", QString(R"(format = 1
            name = "mine"
            extends = "cmake"
            [[step]]
            id = "compile"
            title = "Compile"
            argv = ["cmake", "--build", "{build}", "--parallel", "%1"])")
                                          .arg(placeholder));
        const Answer answer = cli(*m_sandbox, {"build", "mine.toml", "--trust", "--source", "src",
                                               "--backend", "cpu", "--memory", "1G", "--json"});
        VERIFY_EXIT(answer, 0);
        VERIFY_CONTAINS(m_sandbox->read(answer.field("log")), "--parallel 1\n");
    }

    void aFailedCompileStartsNoOthers()
    {
        m_sandbox->writeProject("src", "C",
                                "file(GLOB sources *.c)\nadd_library(all_of_them OBJECT ${sources})");
        m_sandbox->sh("cd src && for i in $(seq 20); do echo '#error no' >$i.c; done");
        const Answer answer = cli(
            *m_sandbox, {"build", "cmake", "--source", "src", "--backend", "cpu", "--jobs", "1", "--json"});
        VERIFY_EXIT(answer, 1);
        QCOMPARE(m_sandbox->read(answer.field("log")).count("error: #error no"), 1);
    }

    void noCompilerOutlivesItsBuildTool()
    {
        m_sandbox->writeProject("src", "C", "add_executable(app main.c)");
        m_sandbox->write("src/main.c", "int main() {}");
        m_sandbox->addProgram(
            "gcc",
            R"(case $* in *main.c*) pkill -KILL -s 0 -x ninja; sleep 600 ;; esac; exec /usr/bin/gcc "$@")");
        VERIFY_EXIT(cli(*m_sandbox, {"build", "cmake", "--source", "src", "--backend", "cpu", "--set",
                                     "CMAKE_C_COMPILER=" + m_sandbox->path("bin/gcc")}),
                    1);
        QCOMPARE(processesWith(m_sandbox->path()), QStringList());
    }

    void aLimitGivesABuildOrAMessage_data()
    {
        QTest::addColumn<QString>("limits");
        QTest::addColumn<QString>("said");
        QTest::newRow("open files") << "ulimit -n 256" << "Built";
        QTest::newRow("large stacks") << "ulimit -v 8000000; ulimit -s 1048576" << "Built";
    }
    void aLimitGivesABuildOrAMessage()
    {
        QFETCH(const QString, limits);
        QFETCH(const QString, said);
        m_sandbox->copyFixture("plain-project", "src");
        const ProcessResult result = m_sandbox->run(
            {"sh", "-c", limits + R"(; exec "$0" build cmake --source src --backend cpu --jobs 200)",
             gpusmithProgram()});
        VERIFY_CONTAINS(result.output + result.errors, said);
    }

    void aThreadThatCannotBeStartedGivesAMessage()
    {
        m_sandbox->copyFixture("plain-project", "src");
        // Root is not bound by a limit on processes, so the call that such a limit fails is made to fail.
        m_sandbox->write("none.c", "#include <errno.h>\nint pthread_create() { return EAGAIN; }\n");
        m_sandbox->sh("cc -shared -fPIC none.c -o none.so");
        const ProcessResult result = m_sandbox->run({"env", "LD_PRELOAD=" + m_sandbox->path("none.so"),
                                                     gpusmithProgram(), "build", "cmake", "--source", "src"});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, "ulimit -u");
    }

    void aScriptAndARunContinueEachOthersFolder()
    {
        m_sandbox->copyFixture("plain-project", "src");
        const QStringList choices{"cmake", "--source", "src", "--backend", "cpu"};
        m_sandbox->write(
            "build.sh",
            cli(*m_sandbox, QStringList{"export"} + choices + QStringList{"--memory", "1G"}).output);
        VERIFY_CONTAINS(m_sandbox->read("build.sh"), "--parallel 1\n");
        VERIFY_CONTAINS(m_sandbox->sh("sh build.sh"), "Building");
        VERIFY_CONTAINS(
            m_sandbox->read(cli(*m_sandbox, QStringList{"build", "--json"} + choices).field("log")),
            "no work to do");
        VERIFY_EXIT(cli(*m_sandbox, QStringList{"build", "--clean"} + choices), 0);
        VERIFY_CONTAINS(m_sandbox->sh("sh build.sh"), "no work to do");
    }
};

REGISTER_SUITE(PacingTest)
#include "PacingTest.moc"
