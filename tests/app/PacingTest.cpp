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

    Answer buildCuda(const QString &source, const QStringList &choices = {}) const
    {
        if (!QFile::exists(m_sandbox->path(source))) {
            m_sandbox->copyFixture("cuda-project", source);
            m_sandbox->copyFixture("cuda-submodule", source + "/banner");
            m_sandbox->sh("echo 'target_include_directories(saxpy PRIVATE banner/..)' >>'" + source
                          + "/CMakeLists.txt'");
            m_sandbox->sh("find '" + source
                          + "' -exec touch -d '1 hour ago' {} +"); // ccache distrusts a file of this second.
        }
        return cli(*m_sandbox, QStringList{"build", "cmake", "--source", source, "--prefix", "p", "--arch",
                                           "86", "--json"}
                                   + choices);
    }

    static int hits(const Answer &answer)
    {
        return answer.json.value("cache").toObject().value("hits").toInt();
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
        m_sandbox->sh("sed -i '/# old$/d' src/" + script);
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

    void hipComesFromTheCacheButNotForAnotherGpu()
    {
        REQUIRE_TOOL("hipcc");
        REQUIRE_TOOL("ccache");
        m_sandbox->copyFixture("hip-project", "first");
        m_sandbox->sh("touch -d '1 hour ago' first/* && cp -a first second");
        const auto hitsFor = [&](const QString &source, const QString &architecture) {
            return hits(
                cli(*m_sandbox, {"build", "cmake", "--source", source, "--arch", architecture, "--json"}));
        };
        QCOMPARE(hitsFor("first", "gfx90a"), 0);
        QCOMPARE(hitsFor("second", "gfx90a"), 1);
        QCOMPARE(hitsFor("second", "gfx1030"), 0);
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

    void theSameSourcesElsewhereComeFromTheCacheAndChangedOnesNever()
    {
        REQUIRE_TOOL("nvcc");
        REQUIRE_TOOL("ccache");
        QCOMPARE(hits(buildCuda("first copy")), 0);
        QCOMPARE(hits(buildCuda("deep/down/second")), 2);
        QCOMPARE(hits(buildCuda("first copy", {"--clean"})), 2);

        QCOMPARE(hits(buildCuda("first copy", {"--env", "NVCC_APPEND_FLAGS=-DSAXPY_MARK=7"})), 0);
        VERIFY_CONTAINS(m_sandbox->sh("p/bin/saxpy"), "mark 7");

        // A header that only the host's half of the file reads, in a copy whose object came from the cache.
        m_sandbox->write("first copy/host.h", "#define SAXPY_MARK 1\n");
        m_sandbox->sh(
            "cd 'first copy' && sed -i '1i #ifndef __CUDA_ARCH__\\n#include \"host.h\"\\n#endif' saxpy.cu && touch -d '1 minute ago' *");
        VERIFY_EXIT(buildCuda("first copy"), 0);
        m_sandbox->sh("cp -a 'first copy' third");
        QCOMPARE(hits(buildCuda("third")), 2);
        m_sandbox->write("third/host.h", "#define SAXPY_MARK 2\n");
        VERIFY_EXIT(buildCuda("third"), 0);
        VERIFY_CONTAINS(m_sandbox->sh("p/bin/saxpy"), "mark 2");
    }

    void warnsWhenTheBuildOutgrowsTheCache()
    {
        REQUIRE_TOOL("ccache");
        m_sandbox->copyFixture("hungry-project", "src");
        QStringList steps;
        while (steps.size() < 40)
            steps << QString("s%1:0:0").arg(steps.size());
        m_sandbox->sh(
            "ccache --max-size 20k && sed -i '$a execute_process(COMMAND sh -c \"touch -d yesterday *.cpp\" WORKING_DIRECTORY ${CMAKE_BINARY_DIR})' src/CMakeLists.txt");
        QVERIFY(cli(*m_sandbox, {"build", "cmake", "--source", "src", "--backend", "cpu", "--json", "--set",
                                 "STEPS=" + steps.join(u';')})
                    .causes()
                    .contains("cache-too-small"));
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
