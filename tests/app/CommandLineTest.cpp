#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

using namespace gpusmith::test;

namespace {

QJsonObject named(const QJsonValue &array, const QString &name)
{
    for (const auto &entry : array.toArray()) {
        if (entry.toObject().value("name") == name)
            return entry.toObject();
    }
    return {};
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void doctorDescribesTheGpu()
    {
        const Sandbox sandbox;
        sandbox.recordNvidiaGpu("NVIDIA GeForce RTX 4090", "8.9");
        const Answer answer = cli(sandbox, {"doctor", "--json"});
        VERIFY_EXIT(answer, 0);
        const QJsonObject gpu = named(answer.json["gpus"], "NVIDIA GeForce RTX 4090");
        QCOMPARE(gpu["vendor"], "nvidia");
        QCOMPARE(gpu["arch"], "89");
        QCOMPARE(gpu["memory_mib"], 24564);
        QCOMPARE(gpu["usable"], true);
        VERIFY_CONTAINS(cli(sandbox, {"doctor"}).output, "sm_89 · 24 GiB · driver 580.65.06");
    }

    void onlyATerminalGetsColourAndABar()
    {
        REQUIRE_TOOL("script");
        const Sandbox sandbox;
        sandbox.copyFixture("plain-project", "src");
        sandbox.write("build", "stty cols 80; '" + gpusmithProgram() + "' build cmake --source src --clean");
        const QString coloured = sandbox.sh("TERM=xterm NO_COLOR= script -qec 'sh build' /dev/null");
        VERIFY_CONTAINS(coloured, "\x1b[1;33mwarning\x1b[0m: No GPU was found");
        VERIFY_CONTAINS(coloured, "[########################] 4 of 4");
        const QString plain = sandbox.sh("TERM=xterm NO_COLOR=1 script -qec 'sh build' /dev/null");
        VERIFY_CONTAINS(plain, "4 of 4");
        VERIFY_LACKS(plain, "\x1b[1;");
        const QString piped = sandbox.sh("TERM=xterm sh build 2>&1");
        VERIFY_CONTAINS(piped, "Compile: 4 of 4");
        VERIFY_LACKS(piped, u'\x1b');
        VERIFY_LACKS(piped, u'\r');
    }

    void theCommonNamesForJobsAndArchitecturesWorkWithEveryRecipe()
    {
        const Sandbox sandbox;
        sandbox.write("guide", "python3 scripts/build_wheel.py -j 4\n");
        VERIFY_CONTAINS(cli(sandbox, {"import", "guide", "--recipe", "tensorrt-llm"}).output, "\njobs = 4\n");
        sandbox.copyFixture("plain-project", "src");
        VERIFY_CONTAINS(
            cli(sandbox, {"export", "cmake", "--source", "src", "--set", "TORCH_CUDA_ARCH_LIST=9.0"}).output,
            "-DCMAKE_CUDA_ARCHITECTURES=90");
    }

    void aHugeLineOrABinaryFileIsAnsweredOrRefused()
    {
        const Sandbox sandbox;
        sandbox.sh("{ head -c 100000000 /dev/zero | tr '\\0' x; printf '\\na.c:1:1: error: b\\n'; } >huge");
        QCOMPARE(cli(sandbox, {"explain", "huge", "--json"}).finding("source-error").value("line"), 2);
        VERIFY_CONTAINS(cli(sandbox, {"explain", "/bin/sh"}).errors, "not a text file");
    }

    void aFileThatIsTooLargeOrBinaryIsRefused_data()
    {
        QTest::addColumn<QStringList>("reader");
        QTest::newRow("pasted commands") << QStringList{"import"};
        QTest::newRow("a profile") << QStringList{"export", "--profile"};
        QTest::newRow("a recipe") << QStringList{"export"};
        QTest::newRow("a machine file") << QStringList{"export", "llama.cpp", "--machine"};
    }
    void aFileThatIsTooLargeOrBinaryIsRefused()
    {
        QFETCH(const QStringList, reader);
        const Sandbox sandbox;
        sandbox.write("huge", QString(2'000'000, u'x'));
        VERIFY_CONTAINS(cli(sandbox, reader + QStringList{"./huge"}).errors, "larger than 1 MiB");
        VERIFY_CONTAINS(cli(sandbox, reader + QStringList{"/bin/sh"}).errors, "/bin/sh is");
    }

    void aFileThatIsNestedTooDeeplyIsRefused()
    {
        const Sandbox sandbox;
        sandbox.write("deep", "a = " + QString(100'000, u'['));
        VERIFY_CONTAINS(cli(sandbox, {"export", "--profile", "deep"}).errors, "nested");
    }

    void probesThatHangOrBabbleCostOnlyTheirOwnRows()
    {
        const Sandbox sandbox;
        sandbox.addProgram("nvidia-smi",
                           "trap '' TERM; sleep 600 & echo $! >" + sandbox.path("pid") + "; wait");
        sandbox.addProgram("vulkaninfo", "yes");
        sandbox.addProgram("ccache", "head -c 999 /dev/urandom | tr -d 0-9");
        const Answer answer = cli(sandbox, {"doctor", "--json"});
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.causes().count("probe-failed"), 3);
        QVERIFY(answer.json["tools"].toObject().contains("cmake"));
        QVERIFY(!isAlive(sandbox.read("pid")));
    }

    void badInputGetsOneMessageAndChangesNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("biuld") << "Did you mean “build”?";
        QTest::newRow("build") << "Say which recipe";
        QTest::newRow("build lama") << "no recipe “lama”";
        QTest::newRow("build ./broken.toml") << "broken.toml, line 1";
        QTest::newRow("build cmake") << "Say where the project is";
        QTest::newRow("build cmake --source nowhere") << "There is no folder";
        QTest::newRow("build cmake --source file:///nowhere") << "cannot be read";
        QTest::newRow("build cmake --source bin") << "it has no CMakeLists.txt";
        QTest::newRow("build llama.cpp --source remote/hello") << "it has no include/llama.h";
        QTest::newRow("build cmake --source URL --ref v1.1") << "Did you mean “v1.0”?";
        QTest::newRow("check cmake --source URL --ref nope") << "no tag, branch or commit “nope”";
        QTest::newRow("build cmake --source remote/hello --ref nope") << "no tag, branch or commit “nope”";
        QTest::newRow("build cmake --source URL --ref=--upload-pack=x") << "cannot be the name of a tag";
        QTest::newRow("build cmake --source URL --source-dir bin") << "already holds other files";
        QTest::newRow("build cmake --source remote/hello --build-dir remote/hello")
            << "cannot be the source folder";
        QTest::newRow("build cmake --source URL --arch 90 --build-dir z$(touch)") << "cannot take the “$”";
        QTest::newRow("export llama.cpp --arch banana") << "not a GPU architecture";
        QTest::newRow("export llama.cpp --arch 999") << "No GPU has the architecture";
        QTest::newRow("export llama.cpp --arch gfx90a --backend cuda") << "is for HIP";
        QTest::newRow("export llama.cpp --backend opencl") << "no back end “opencl”";
        QTest::newRow("export llama.cpp --preset fast") << "no preset “fast”";
        QTest::newRow("export llama.cpp --set GGML_NATIVE=maybe") << "is ON or OFF";
        QTest::newRow("export llama.cpp --set GGML_NATIVE") << "Expected NAME=value";
        QTest::newRow("export llama.cpp --env A;B=1") << "environment variable";
        QTest::newRow("export llama.cpp --jobs 0") << "from 1 up";
        QTest::newRow("export llama.cpp --memory lots") << "not a size";
        QTest::newRow("export llama.cpp --format xml") << "no export format";
        QTest::newRow("export llama.cpp --arch 90 --toolkit bin") << "no working toolkit for a CUDA build";
        QTest::newRow("export llama.cpp --arch 90 --set GGML_CUDA=OFF") << "contradicts the back end";
        QTest::newRow("export llama.cpp --host-compiler g++-0") << "no working compiler";
        QTest::newRow("export llama.cpp --bakend cpu") << "Did you mean “--backend”?";
    }

    void badInputGetsOneMessageAndChangesNothing()
    {
        QFETCH(const QString, message);
        const Sandbox sandbox;
        const QString url = sandbox.publishPlainProject();
        sandbox.write("broken.toml", "name = ");
        sandbox.setVariable("LC_ALL", "C");
        const QString listing = "find . -type f -not -path './home/.pyenv/*' -exec cksum {} + | sort";
        const QString before = sandbox.sh(listing);
        const Answer answer =
            cli(sandbox, QString::fromUtf8(QTest::currentDataTag()).replace("URL", url).split(u' '));
        VERIFY_EXIT(answer, 2);
        VERIFY_CONTAINS(answer.errors, message);
        QCOMPARE(answer.said().count(u'\n'), 1);
        QCOMPARE(sandbox.sh(listing), before);
    }

    void listsTheRecipesOptionsAndThenTheProjectsOwn()
    {
        const Sandbox sandbox;
        QCOMPARE(
            named(cli(sandbox, {"options", "llama.cpp", "--json"}).json["options"], "GGML_NATIVE")["default"],
            "ON");
        QVERIFY(!named(cli(sandbox, {"recipes", "--json"}).json["recipes"], "cmake").isEmpty());

        const QString source = sandbox.copyFixture("plain-project", "hello");
        const Answer answer = cli(sandbox, {"options", "cmake", "--source", source, "--json"});
        VERIFY_EXIT(answer, 0);
        VERIFY_CONTAINS(answer.errors, "scratch folder");
        QCOMPARE(named(answer.json["options"], "HELLO_LOUD")["help"], "Shout the greeting");
        QCOMPARE(named(answer.json["options"], "HELLO_NAME")["choices"].toArray(),
                 (QJsonArray{"world", "moon"}));
        QCOMPARE(sandbox.sh("ls hello home/.cache/gpusmith/scratch | xargs"),
                 "hello: CMakeLists.txt hello.cpp untouched.cpp home/.cache/gpusmith/scratch:");
    }

    void missingToolsAndUnwritableFoldersBlock()
    {
        const Sandbox sandbox;
        const QStringList choices{"cmake",     "--source", sandbox.copyFixture("plain-project", "hello"),
                                  "--backend", "cpu",      "--json"};
        VERIFY_EXIT(cli(sandbox, QStringList{"check"} + choices), 0);

        const Answer unwritable =
            cli(sandbox, QStringList{"build"} + choices + QStringList{"--prefix", "hello/hello.cpp/x"});
        VERIFY_EXIT(unwritable, 3);
        QCOMPARE(unwritable.field("status"), "blocked");
        QCOMPARE(unwritable.causes(), QStringList{"install-permission-denied"});

        sandbox.hideProgramsExcept({"c++", "ninja"});
        const Answer missing = cli(sandbox, QStringList{"check"} + choices);
        VERIFY_EXIT(missing, 3);
        VERIFY_CONTAINS(missing.output, "conda install -c conda-forge cmake");
    }

    void anAnswerThatCannotBeWrittenIsAFailure_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("export") << "export cmake --source src --backend cpu >/dev/full";
        QTest::newRow("json") << "recipes --json >/dev/full";
        QTest::newRow("report") << "build cmake --source src --backend cpu --report /proc/report.md";
    }
    void anAnswerThatCannotBeWrittenIsAFailure()
    {
        QFETCH(const QString, command);
        const Sandbox sandbox;
        sandbox.writeProject("src", "NONE", {});
        QCOMPARE(sandbox.run({"sh", "-c", "\"$0\" " + command, gpusmithProgram()}).exitCode, 1);
    }

    void aProfileKeepsTheAdditions()
    {
        const Sandbox sandbox;
        sandbox.writeProject("src", "NONE", {});
        sandbox.write("mine.toml", cli(sandbox, {"export", "cmake", "--source", "src", "--format", "profile",
                                                 "--without", "rollback", "--cache", "portable"})
                                       .output);
        const QString script = cli(sandbox, {"export", "--profile", "mine.toml", "--trust"}).output;
        VERIFY_CONTAINS(script, "GPUSMITH_CACHE=portable");
        VERIFY_LACKS(script, "keep-installation");
    }

    void additionsThatCannotBeAreBadInput_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("unknown mode") << QStringList{"--cache", "fast"};
        QTest::newRow("unknown addition") << QStringList{"--without", "pacing,magic"};
        QTest::newRow("a cache with no launcher") << QStringList{"--plain", "--cache", "exact"};
    }
    void additionsThatCannotBeAreBadInput()
    {
        QFETCH(const QStringList, flags);
        const Sandbox sandbox;
        sandbox.writeProject("src", "NONE", {});
        VERIFY_EXIT(cli(sandbox, QStringList{"check", "cmake", "--source", "src"} + flags), 2);
    }

    void anExportOfAPythonProjectForWindowsSaysThatItCannotRun()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(cli(sandbox, {"export", "pytorch", "--machine", "windows", "--backend", "cpu",
                                      "--format", "powershell"})
                            .errors,
                        "cannot run on Windows");
    }
};

REGISTER_SUITE(CommandLineTest)
#include "CommandLineTest.moc"
