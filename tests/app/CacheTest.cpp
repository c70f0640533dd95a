#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>

using namespace gpusmith;
using namespace gpusmith::test;

class CacheTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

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
                                           "86", "--json", "--cache", "portable"}
                                   + choices);
    }

    static int hits(const Answer &answer)
    {
        return answer.json.value("cache").toObject().value("hits").toInt();
    }

    /// A C program that prints the macro WORD.
    void writeProgram(const QString &firstLines, const QString &cmakeLines = {}) const
    {
        m_sandbox->writeProject("src", "C",
                                "add_executable(app main.c)\ninstall(TARGETS app)\n" + cmakeLines);
        m_sandbox->write("src/main.c", firstLines + "\n#include <stdio.h>\nint main() { puts(WORD); }\n");
    }

    Answer build(const QStringList &choices = {}) const
    {
        // ccache distrusts a file of this second.
        m_sandbox->sh("find src -newermt '1 minute ago' -exec touch -d '1 minute ago' {} +");
        return cli(*m_sandbox, QStringList{"build", "cmake", "--source", "src", "--build-dir", "b",
                                           "--prefix", "p", "--backend", "cpu", "--json"}
                                   + choices);
    }

    Answer buildAfresh(const QStringList &choices = {}) const
    {
        m_sandbox->sh("rm -rf b");
        return build(choices);
    }

private Q_SLOTS:
    void init()
    {
        REQUIRE_TOOL("ccache");
        m_sandbox = std::make_unique<Sandbox>();
    }
    void cleanup() { m_sandbox.reset(); }

    void theExactCacheHitsAndChangesNoPath()
    {
        writeProgram("#define WORD __FILE__");
        VERIFY_EXIT(build(), 0);
        QCOMPARE(hits(buildAfresh()), 1);
        QCOMPARE(m_sandbox->sh("p/bin/app"), m_sandbox->path("src/main.c"));
    }

    void leavingThePortableCacheBringsTheRealPathsBack()
    {
        writeProgram("#define WORD __FILE__");
        VERIFY_EXIT(build({"--cache", "portable"}), 0);
        QCOMPARE(m_sandbox->sh("p/bin/app"), ".gpusmith/src/main.c");
        VERIFY_EXIT(build(), 0);
        QCOMPARE(m_sandbox->sh("p/bin/app"), m_sandbox->path("src/main.c"));
    }

    void aHeaderThatAppearsIsUsed_data()
    {
        QTest::addColumn<QString>("header");
        QTest::newRow("in an earlier folder") << "local/word.h";
        QTest::newRow("beside the source") << "word.h";
        QTest::newRow("with an unusual ending") << "local/word.cl";
        QTest::newRow("asked for by __has_include") << "vendor/optional";
    }
    void aHeaderThatAppearsIsUsed()
    {
        QFETCH(const QString, header);
        writeProgram(
            "#if __has_include(<word.cl>)\n#include <word.cl>\n"
            "#elif __has_include(<optional>)\n#include <optional>\n#else\n#include \"word.h\"\n#endif",
            "target_include_directories(app PRIVATE local vendor)");
        m_sandbox->write("src/vendor/word.h", "#define WORD \"old\"");
        VERIFY_EXIT(build(), 0);
        m_sandbox->write("src/" + header, "#define WORD \"new\"");
        VERIFY_EXIT(buildAfresh(), 0);
        QCOMPARE(m_sandbox->sh("p/bin/app"), "new");
    }

    void aCompilerThatChangedBehindAWrapperMakesItsObjectsStale_data()
    {
        QTest::addColumn<QStringList>("choices");
        QTest::newRow("cached") << QStringList();
        QTest::newRow("the project's own launcher") << QStringList{"--set", "CMAKE_C_COMPILER_LAUNCHER=env"};
    }
    void aCompilerThatChangedBehindAWrapperMakesItsObjectsStale()
    {
        QFETCH(QStringList, choices);
        choices << "--set" << "CMAKE_C_COMPILER=" + m_sandbox->path("bin/wrapper");
        writeProgram({});
        m_sandbox->addProgram("wrapper", R"(exec behind "$@")");
        for (const QString &word : QStringList{"old", "new"}) {
            m_sandbox->addProgram("behind", "exec gcc '-DWORD=\"" + word + "\"' \"$@\"");
            VERIFY_EXIT(build(choices), 0);
            QCOMPARE(m_sandbox->sh("p/bin/app"), word);
        }
    }

    void stepsAsideWhereFilesAreReadOrWrittenUnseen_data()
    {
        QTest::addColumn<QString>("cmakeLines");
        QTest::newRow("modules") << "target_compile_options(app PRIVATE -fmodules-ts -w)";
        QTest::newRow("temporary files") << "target_compile_options(app PRIVATE -save-temps=obj)";
        QTest::newRow("a report") << "target_compile_options(app PRIVATE -fopt-info-all=report)";
    }
    void stepsAsideWhereFilesAreReadOrWrittenUnseen()
    {
        QFETCH(const QString, cmakeLines);
        writeProgram("#define WORD \"\"", cmakeLines);
        VERIFY_EXIT(build(), 0);
        const Answer again = buildAfresh();
        VERIFY_EXIT(again, 0);
        QCOMPARE(hits(again), 0);
    }

    void dataThatAHeaderEmbedsIsNeverStale()
    {
        writeProgram("#include \"embed.h\"");
        m_sandbox->write(
            "src/embed.h",
            "extern char WORD[];\n__asm__(\".data; WORD: .incbin \\\"../word\\\"; .byte 0; .text\");\n");
        for (const QString &word : QStringList{"old", "new"}) {
            m_sandbox->write("word", word);
            VERIFY_EXIT(buildAfresh(), 0);
            QCOMPARE(m_sandbox->sh("p/bin/app"), word);
        }
    }

    void aProjectsOwnIncludeBeforeIsKept()
    {
        writeProgram({});
        m_sandbox->write("src/word.cmake", "add_compile_definitions(WORD=\"own\")");
        replaceInFile(
            m_sandbox->path("src/CMakeLists.txt"), "project(",
            "set(CMAKE_PROJECT_INCLUDE_BEFORE ${CMAKE_SOURCE_DIR}/word.cmake CACHE FILEPATH \"\")\nproject(");
        VERIFY_EXIT(build(), 0);
        QCOMPARE(m_sandbox->sh("p/bin/app"), "own");
    }

    void stepsAsideIfItCannotBeWritten()
    {
        writeProgram("#define WORD \"\"");
        const Answer answer = build({"--env", "CCACHE_DIR=" + m_sandbox->write("file", {}) + "/cache"});
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.causes(), QStringList{"cache-not-writable"});
    }

    void aFileThatCompilesOnlyWithoutTheCacheIsSaidAndRemembered()
    {
        writeProgram("#define WORD \"\"");
        const QStringList broken{"--env", "CCACHE_PREFIX=false"};
        const Answer answer = build(broken);
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.causes(), QStringList{"cache-failed"});
        const Answer next = buildAfresh(broken);
        QCOMPARE(next.causes(), QStringList());
        QCOMPARE(next.json.value("cache").toObject().value("misses").toInt(), 0);
        VERIFY_EXIT(buildAfresh({"--cache", "exact"}), 0);
        QCOMPARE(hits(buildAfresh()), 1);
    }

    void aProjectNeverSeesOurLauncherAndKeepsItsOwn_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("property") << "set_target_properties(app PROPERTIES C_COMPILER_LAUNCHER own)";
        QTest::newRow("global rule") << "set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE own)";
        QTest::newRow("deferred")
            << "cmake_language(DEFER CALL set_property TARGET app PROPERTY RULE_LAUNCH_COMPILE own)";
    }
    void aProjectNeverSeesOurLauncherAndKeepsItsOwn()
    {
        QFETCH(const QString, line);
        m_sandbox->addProgram("own", R"(case $1 in *cc) exec "$@" '-DWORD="own"' ;; esac; exit 1)");
        writeProgram({}, "if(CMAKE_C_COMPILER_LAUNCHER)\nmessage(FATAL_ERROR seen)\nendif()\n" + line);
        VERIFY_EXIT(build(), 0);
        QCOMPARE(m_sandbox->sh("p/bin/app"), "own");
    }

    void aProjectsOwnCcacheIsMadeExactToo()
    {
        writeProgram("#define WORD \"\"", "set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE ccache)");
        VERIFY_EXIT(build(), 0);
        QCOMPARE(hits(buildAfresh()), 1);
    }

    void anOldCcacheIsNamedAndNotUsed()
    {
        writeProgram("#define WORD \"\"");
        m_sandbox->addProgram("ccache", "[ \"$1\" = --version ] && echo 'ccache version 4.5.1'");
        const Answer answer = build();
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.causes(), QStringList());
        VERIFY_CONTAINS(answer.errors, "ccache 4.5.1 is too old");
    }

    void hipComesFromTheCacheButNotForAnotherGpu()
    {
        REQUIRE_TOOL("hipcc");
        REQUIRE_TOOL("ccache");
        m_sandbox->copyFixture("hip-project", "first");
        m_sandbox->sh("touch -d '1 hour ago' first/* && cp -a first second");
        const auto hitsFor = [&](const QString &source, const QString &architecture) {
            return hits(cli(*m_sandbox, {"build", "cmake", "--source", source, "--arch", architecture,
                                         "--json", "--cache", "portable"}));
        };
        QCOMPARE(hitsFor("first", "gfx90a"), 0);
        QCOMPARE(hitsFor("second", "gfx90a"), 1);
        QCOMPARE(hitsFor("second", "gfx1030"), 0);
    }

    void theSameSourcesElsewhereComeFromTheCacheAndChangedOnesNever()
    {
        REQUIRE_TOOL("nvcc");
        REQUIRE_TOOL("ccache");
        QCOMPARE(hits(buildCuda("first copy")), 0);
        QCOMPARE(hits(buildCuda("deep/down/second")), 2);
        QCOMPARE(hits(buildCuda("first copy", {"--clean"})), 0);

        QCOMPARE(hits(buildCuda("first copy", {"--env", "NVCC_APPEND_FLAGS=-DSAXPY_MARK=7"})), 0);
        VERIFY_CONTAINS(m_sandbox->sh("p/bin/saxpy"), "mark 7");

        // A header that only the host's half of the file reads, in a copy whose object came from the cache.
        m_sandbox->write("first copy/host.h", "#define SAXPY_MARK 1\n");
        m_sandbox->write("first copy/saxpy.cu", "#ifndef __CUDA_ARCH__\n#include \"host.h\"\n#endif\n"
                                                    + m_sandbox->read("first copy/saxpy.cu"));
        m_sandbox->sh("touch -d '1 minute ago' 'first copy'/*");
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
        m_sandbox->write(
            "src/CMakeLists.txt",
            m_sandbox->read("src/CMakeLists.txt")
                + "execute_process(COMMAND sh -c \"touch -d yesterday *.cpp\" WORKING_DIRECTORY ${CMAKE_BINARY_DIR})\n");
        m_sandbox->sh("ccache --max-size 20k");
        QVERIFY(cli(*m_sandbox, {"build", "cmake", "--source", "src", "--backend", "cpu", "--json", "--set",
                                 "STEPS=" + steps.join(u';')})
                    .causes()
                    .contains("cache-too-small"));
    }
};

REGISTER_SUITE(CacheTest)
#include "CacheTest.moc"
