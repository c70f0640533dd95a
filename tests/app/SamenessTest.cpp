#include "model/core/ShellWords.h"
#include "model/export/ShellSyntax.h"
#include "model/system/LocalHost.h"
#include "model/wizard/WizardModel.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QStandardPaths>

using namespace gpusmith;
using namespace gpusmith::test;

/// Small projects whose parts are drawn by a seed. Each is built by the panel's commands and by GPUsmith, in
/// the same folders one after the other, so that the installed files can be compared byte for byte.
class SamenessTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    struct Part
    {
        QString cmake;
        QString statement; ///< For main().
    };

    static QList<Part> parts()
    {
        return {
            {{}, "puts(__FILE__);"},
            {"add_library(part SHARED part.c)\nset_target_properties(part PROPERTIES VERSION 1.2 SOVERSION 1)\n"
             "target_link_libraries(app part)\ninstall(TARGETS part EXPORT all)\ninstall(EXPORT all DESTINATION lib/cmake)",
             "const char *part(void); puts(part());"},
            {"configure_file(word.h made/configured.h)", "{\n#include \"made/configured.h\"\n}"},
            {"add_custom_command(OUTPUT generated.h COMMAND cp ${CMAKE_SOURCE_DIR}/word.h generated.h DEPENDS word.h)\n"
             "target_sources(app PRIVATE generated.h)",
             "{\n#include \"generated.h\"\n}"},
            {"include(FetchContent)\nFetchContent_Declare(far URL ${CMAKE_SOURCE_DIR}/far.tar)\n"
             "FetchContent_MakeAvailable(far)\ntarget_link_libraries(app far)",
             "const char *far(void); puts(far());"},
            {"set_target_properties(app PROPERTIES C_COMPILER_LAUNCHER ${CMAKE_SOURCE_DIR}/launch)", {}},
            {"set_property(DIRECTORY PROPERTY RULE_LAUNCH_LINK env)", {}},
            {"target_compile_options(app PRIVATE -g)", {}},
            {"target_precompile_headers(app PRIVATE <stdlib.h>)", {}},
            {"install(DIRECTORY data DESTINATION share FILES_MATCHING PATTERN *.txt)", {}},
            {"install(FILES word.h DESTINATION ${CMAKE_SOURCE_DIR}/../out/absolute RENAME \"re named\")", {}},
            {"install(CODE \"file(APPEND \\${CMAKE_INSTALL_PREFIX}/installs \\\"\\${CMAKE_INSTALL_PREFIX}\\\\n\\\")\")",
             {}},
            {R"cmake(install(CODE "execute_process(COMMAND \${CMAKE_INSTALL_PREFIX}/bin/app OUTPUT_FILE \${CMAKE_INSTALL_PREFIX}/said)"))cmake",
             {}},
            {"install(SCRIPT once.cmake)", {}}};
    }

    void generate(QRandomGenerator &random) const
    {
        QStringList cmake{
            "add_executable(app main.c)\ntarget_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})\ninstall(TARGETS app)"};
        QStringList statements;
        for (const Part &part : parts()) {
            if (random.bounded(2) == 0)
                continue;
            cmake << part.cmake;
            statements << part.statement;
        }
        m_sandbox->writeProject("first", "C", cmake.join(u'\n'));
        m_sandbox->write("first/main.c",
                         "#include <stdio.h>\nint main() {\n#ifdef LAUNCHED\nputs(\"launched\");\n#endif\n"
                             + statements.join(u'\n') + "\nputs(\"main old\");\n}\n");
        m_sandbox->write("first/part.c", "const char *part(void) { return __FILE__ \" old\"; }\n");
        m_sandbox->write("first/word.h", "puts(__FILE__ \" old\");\n");
        m_sandbox->write("first/data/in side/a.txt", "old\n");
        m_sandbox->write("first/data/left-out.bin", "old\n");
        m_sandbox->write("first/launch", "#!/bin/sh\nexec \"$@\" -DLAUNCHED\n");
        m_sandbox->write("first/once.cmake",
                         "if(NOT EXISTS $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/settings)\n"
                         "file(WRITE $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/settings old)\nendif()\n");
        m_sandbox->writeProject("far", "C", "add_library(far STATIC far.c)");
        m_sandbox->write("far/far.c", "const char *far(void) { return __FILE__; }\n");
        m_sandbox->sh(
            "chmod +x first/launch && tar -cf first/far.tar far && find first -exec touch -d '1 hour ago' {} +");
    }

    QString panelCommands() const
    {
        WizardModel model(std::make_shared<LocalHost>());
        model.draft().reset(model.library().find("cmake").value(), {.source = {m_sandbox->path("src")},
                                                                    .buildFolder = m_sandbox->path("b"),
                                                                    .prefix = m_sandbox->path("out/p"),
                                                                    .backends = {Backend::Cpu},
                                                                    .jobs = 1});
        std::ignore = QTest::qWaitFor([&] { return model.draft().isSettled(); }, 60'000);
        return essentialCommands(model.draft().plan());
    }

    QString result() const
    {
        return m_sandbox->sh(
            "out/p/bin/app && find out -printf '%p %y %m %l\\n' | sort && find out -type f -exec cksum {} + | sort -k 3");
    }

    /// The results of a first build, of one after \a edit, and of one in a new build folder.
    QStringList resultsOf(const QString &build, const QString &edit) const
    {
        m_sandbox->sh("rm -rf src b out && cp -a first src && " + build);
        QStringList results{result()};
        // By hand, CMake overlooks what changes within a second of the last install.
        m_sandbox->sh("find out -type f -exec touch -d '1 day ago' {} + && " + edit + " && " + build);
        results << result();
        m_sandbox->sh("rm -r b && find out -type f -exec touch -d '1 day ago' {} + && " + build);
        return results << result();
    }

private Q_SLOTS:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    /// GPUSMITH_SEEDS says how many projects.
    void theSameFilesAsByThePanelsCommands_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("GPUSMITH_SEEDS"), 6); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void theSameFilesAsByThePanelsCommands()
    {
        QFETCH(const int, seed);
        QRandomGenerator random(seed);
        generate(random);
        if (seed % 3 == 0)
            m_sandbox->addProgram("ninja", "exit 1");
        QString edit = "{ [ ! -e out/p/settings ] || echo mine >out/p/settings; }";
        for (const QString &file : QStringList{"main.c", "part.c", "word.h", "data/*/a.txt"})
            edit += random.bounded(3) == 0 ? QString() : " && sed -i s/old/new/ src/" + file;

        m_sandbox->sh("cp -a first src");
        const QString typed = panelCommands();
        QVERIFY2(!typed.contains("gpusmith"), qPrintable(typed));
        m_sandbox->write("typed.sh", typed);
        const QStringList byHand = resultsOf("sh -e typed.sh", edit);
        const QStringList byGpusmith =
            resultsOf(shellQuote(gpusmithProgram())
                          + " build cmake --source src --build-dir b --prefix out/p --backend cpu",
                      edit);
        QCOMPARE(byGpusmith.join(u'\n').split(u'\n'), byHand.join(u'\n').split(u'\n'));
    }

    void whatAProjectLooksUpWhileConfiguringIsLookedUpAgain_data()
    {
        QTest::addColumn<QString>("lookUp");
        QTest::addColumn<QString>("edit");
        QTest::newRow("a folder's files")
            << "file(GLOB found RELATIVE ${CMAKE_SOURCE_DIR} *.txt)" << "touch new.txt";
        QTest::newRow("the commit")
            << "execute_process(COMMAND git -C ${CMAKE_SOURCE_DIR} log --format=%s OUTPUT_VARIABLE found)"
            << "git commit -q --allow-empty -m new";
    }
    void whatAProjectLooksUpWhileConfiguringIsLookedUpAgain()
    {
        QFETCH(const QString, lookUp);
        QFETCH(const QString, edit);
        const QStringList build{"build", "cmake",     "--source", "src",   "--build-dir",
                                "b",     "--backend", "cpu",      "--json"};
        m_sandbox->writeProject("src", "NONE",
                                lookUp + "\nfile(WRITE ${CMAKE_BINARY_DIR}/found \"${found}\")");
        m_sandbox->sh("cd src && git init -q && git add . && git commit -qm old");
        VERIFY_EXIT(cli(*m_sandbox, build), 0);
        m_sandbox->sh("cd src && " + edit);
        VERIFY_EXIT(cli(*m_sandbox, build), 0);
        VERIFY_CONTAINS(m_sandbox->read("b/found"), "new");
        QVERIFY(!m_sandbox->read(cli(*m_sandbox, build).field("log")).contains("Configuring"));
    }

    void plainRunsThePanelsCommandsAndNoOthers()
    {
        m_sandbox->copyFixture("plain-project", "src");
        m_sandbox->addProgram(
            "cmake",
            R"([ "$1" = --version ] || { echo "$*"; env | grep -E 'CCACHE|LAUNCHER|DESTDIR|GPUSMITH_CACHE'; nice; } >>)"
                + m_sandbox->path("calls") + "\nexec " + QStandardPaths::findExecutable("cmake")
                + R"( "$@")");
        m_sandbox->write("typed.sh", panelCommands());
        const QString byHand = m_sandbox->sh(
            "{ sh -e typed.sh && sh -e typed.sh; } >/dev/null && cat calls && rm -r calls b out");
        for (int round = 0; round < 2; ++round)
            VERIFY_EXIT(cli(*m_sandbox, {"build", "cmake", "--source", "src", "--build-dir", "b", "--prefix",
                                         "out/p", "--backend", "cpu", "--jobs", "1", "--plain"}),
                        0);
        QCOMPARE(m_sandbox->sh("cat calls"), byHand);
    }
};

REGISTER_SUITE(SamenessTest)
#include "SamenessTest.moc"
