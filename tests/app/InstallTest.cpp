#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>

using namespace gpusmith;
using namespace gpusmith::test;

class InstallTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    const QStringList m_build{"build",    "cmake", "--source",  "src", "--build-dir", "b",
                              "--prefix", "p",     "--backend", "cpu", "--json"};

    Answer build(const QString &rules, const QStringList &choices = {}) const
    {
        m_sandbox->writeProject("src", "NONE", rules);
        return cli(*m_sandbox, m_build + choices);
    }

    QString contents(const QString &folder = "p") const
    {
        return m_sandbox->sh("[ ! -e " + folder + " ] || { cd " + folder
                             + " && find . -printf '%p %y %m %l\\n' | sort && grep -r '' . | sort; }");
    }

private Q_SLOTS:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_sandbox->sh(
            "mkdir -p src/tree/inner && cd src && for name in one two app.conf tree/inner/leaf; do echo first >$name; done");
    }
    void cleanup() { m_sandbox.reset(); }

    void anEditedFileSurvivesARuleThatInstallsItOnlyIfAbsent_data()
    {
        QTest::addColumn<QString>("rules");
        const QString absent =
            R"cmake(if(NOT EXISTS \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/etc/app.conf\"))cmake";
        QTest::newRow("code")
            << "install(CODE \"" + absent
                   + "\n"
                     "file(INSTALL \\\"${CMAKE_SOURCE_DIR}/app.conf\\\" DESTINATION \\\"\\${CMAKE_INSTALL_PREFIX}/etc\\\")\n"
                     "endif()\")";
        QTest::newRow("around a rule") << "install(CODE \"" + absent + "\" ALL_COMPONENTS)\n" + R"cmake(
            install(FILES app.conf DESTINATION etc)
            install(CODE "endif()" ALL_COMPONENTS))cmake";
        QTest::newRow("a shell's")
            << "install(CODE \"execute_process(COMMAND sh -c \\\"mkdir -p etc; cp -n ../src/*.conf etc; :\\\" WORKING_DIRECTORY \\${CMAKE_INSTALL_PREFIX})\")";
    }
    void anEditedFileSurvivesARuleThatInstallsItOnlyIfAbsent()
    {
        QFETCH(QString, rules);
        rules.prepend("install(FILES one DESTINATION .)\n");
        VERIFY_EXIT(build(rules), 0);
        VERIFY_EXIT(build(rules), 0);
        QCOMPARE(m_sandbox->read("p/etc/app.conf"), "first\n");
        m_sandbox->write("p/etc/app.conf", "mine");
        VERIFY_EXIT(build(rules), 0);
        QCOMPARE(m_sandbox->read("p/etc/app.conf"), "mine");
    }

    void aFailureIsUndoneWhole_data()
    {
        QTest::addColumn<bool>("isFirst");
        QTest::addColumn<QString>("lastRule");
        for (const bool isFirst : {true, false}) {
            QTest::addRow("install, first %d", int(isFirst))
                << isFirst << "install(FILES absent DESTINATION .)";
            QTest::addRow("proof, first %d", int(isFirst)) << isFirst << "";
        }
    }
    void aFailureIsUndoneWhole()
    {
        QFETCH(const bool, isFirst);
        QFETCH(const QString, lastRule);
        if (!isFirst)
            VERIFY_EXIT(
                build("install(FILES one two DESTINATION bin)\ninstall(FILES two DESTINATION old/deep)"), 0);
        const QString before = contents();
        m_sandbox->write("src/one", "second");
        VERIFY_EXIT(build(R"cmake(install(FILES one DESTINATION bin)
            install(DIRECTORY tree DESTINATION share)
            install(FILES two DESTINATION ${CMAKE_SOURCE_DIR}/../absolute)
            install(CODE "file(CREATE_LINK one \${CMAKE_INSTALL_PREFIX}/bin/link SYMBOLIC)")
            )cmake" + lastRule,
                          {"--check-command", "false"}),
                    1);
        QCOMPARE(contents(), before);
        QCOMPARE(contents("absolute"), QString());
    }

    void filesThatTheNewVersionLacksGoBeforeTheProofUnlessTheUserChangedThem()
    {
        VERIFY_EXIT(
            build("install(FILES one two app.conf DESTINATION .)\ninstall(DIRECTORY tree DESTINATION .)"), 0);
        m_sandbox->write("p/app.conf", "mine");
        m_sandbox->write("p/notes", "mine");
        VERIFY_EXIT(build("install(FILES one DESTINATION .)", {"--check-command", "test ! -e ../p/two"}), 0);
        QCOMPARE(m_sandbox->sh("ls p | xargs"), "app.conf notes one");
    }

    void aFileThatTheNewVersionGivesInAnotherWayStays_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("file");
        const QString once =
            "if(NOT EXISTS ${CMAKE_INSTALL_PREFIX}/app.conf)\ninstall(FILES app.conf DESTINATION .)\nendif()";
        QTest::newRow("asked for while configuring") << once << once << "app.conf";
        QTest::newRow("through a link")
            << "install(FILES one DESTINATION lib64)" << "install(FILES one DESTINATION lib)" << "lib/one";
        QTest::newRow("into a linked folder")
            << "install(DIRECTORY tree/ DESTINATION lib64)"
            << "install(DIRECTORY tree/ DESTINATION lib64 PATTERN x EXCLUDE)" << "lib/inner/leaf";
        QTest::newRow("by code")
            << "install(DIRECTORY tree DESTINATION .)"
            << "install(CODE [[file(COPY src/tree DESTINATION ${CMAKE_INSTALL_PREFIX})]])"
            << "tree/inner/leaf";
        QTest::newRow("while building")
            << "install(FILES one DESTINATION .)"
            << "add_custom_target(early ALL cp -p ${CMAKE_SOURCE_DIR}/one ${CMAKE_INSTALL_PREFIX})" << "one";
        QTest::newRow("renamed by code")
            << "" << "install(FILES one DESTINATION .)\ninstall(CODE [[file(RENAME p/one p/won)]])" << "won";
    }
    void aFileThatTheNewVersionGivesInAnotherWayStays()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, file);
        m_sandbox->sh("mkdir -p p/lib && ln -s lib p/lib64");
        VERIFY_EXIT(build(before), 0);
        const Answer answer = build(after);
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.causes(), QStringList());
        QCOMPARE(m_sandbox->read("p/" + file), "first\n");
    }

    void aDebugAndAReleaseBuildShareAPrefix()
    {
        const QString rule = "install(FILES one DESTINATION . RENAME ${CMAKE_BUILD_TYPE})";
        VERIFY_EXIT(build(rule), 0);
        VERIFY_EXIT(build(rule, {"--preset", "debug", "--build-dir", "b2"}), 0);
        QCOMPARE(m_sandbox->sh("ls p | xargs"), "Debug Release");
    }

    void aFileInAFolderThatCodeCopiesIsPutBack()
    {
        m_sandbox->sh(
            "mkdir -p p/tree/inner && echo mine >p/tree/inner/leaf && touch -d yesterday p/tree/inner/leaf");
        VERIFY_EXIT(build("install(CODE \"file(COPY \\\"${CMAKE_SOURCE_DIR}/tree\\\" DESTINATION p)\")",
                          {"--check-command", "false"}),
                    1);
        QCOMPARE(m_sandbox->read("p/tree/inner/leaf"), "mine\n");
    }

    void aChangeThatCannotBeUndoneIsNamed()
    {
        m_sandbox->write("p/notes", "mine");
        const Answer answer = build("install(CODE [[file(GLOB all p/n*)\nfile(APPEND ${all} more)]])",
                                    {"--check-command", "false"});
        VERIFY_CONTAINS(answer.finding("not-restored").value("message").toString(), "p/notes");
    }

    void theManifestOutlivesTheBuildFolder()
    {
        VERIFY_EXIT(build("install(FILES one two DESTINATION .)"), 0);
        m_sandbox->sh("rm -r b && echo second >src/one");
        QCOMPARE(build("install(FILES one DESTINATION .)").causes(), QStringList());
        QCOMPARE(m_sandbox->sh("ls p"), "one");
    }

    void whatAPlainInstallLeftIsOursToo()
    {
        VERIFY_EXIT(build("install(FILES one two DESTINATION .)", {"--plain"}), 0);
        m_sandbox->write("src/one", "second");
        QCOMPARE(build("install(FILES one DESTINATION .)").causes(), QStringList());
        QCOMPARE(m_sandbox->sh("ls p"), "one");
    }

    void anotherProjectInThePrefixLosesNothing()
    {
        m_sandbox->sh("cp -R src other");
        m_sandbox->writeProject("other", "NONE", "install(FILES two app.conf DESTINATION .)");
        VERIFY_EXIT(build("install(FILES one two DESTINATION .)"), 0);
        VERIFY_EXIT(cli(*m_sandbox, m_build + QStringList{"--source", "other", "--build-dir", "b2"}), 0);
        VERIFY_EXIT(build("install(FILES one DESTINATION .)"), 0);
        QCOMPARE(m_sandbox->sh("ls p | xargs"), "app.conf one two");
    }

    void aReplacedFileOfTheUsersIsNamedAndKept_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("rule") << "install(FILES two DESTINATION \"my bin\" RENAME one)";
        QTest::newRow("code")
            << "install(CODE \"file(WRITE \\\"\\${CMAKE_INSTALL_PREFIX}/my bin/one\\\" first)\")";
    }
    void aReplacedFileOfTheUsersIsNamedAndKept()
    {
        QFETCH(const QString, rule);
        m_sandbox->sh("mkdir -p 'p/my bin' && echo precious >'p/my bin/one' && touch -d yesterday p/*/one");
        const Answer answer = build(rule);
        VERIFY_CONTAINS(answer.finding("files-replaced").value("message").toString(), "p/my bin/one");
        VERIFY_CONTAINS(m_sandbox->sh("grep -rlx precious home/.local/share"), "p/my bin/one");
        QCOMPARE(build(rule).causes(), QStringList());
    }

    void soIsAnOldFileThatWasPutInThePlaceOfOurs()
    {
        for (int round = 0; round < 2; ++round)
            VERIFY_EXIT(build("install(FILES one DESTINATION .)"), 0);
        m_sandbox->sh("sleep 0.1 && echo precious >p/one && touch -d 'last year' p/one");
        QCOMPARE(cli(*m_sandbox, m_build).causes(), QStringList{"files-replaced"});
    }

    void aFileThatChangedWithinTheSecondIsInstalled()
    {
        m_sandbox->sh("touch -d '2020-01-01 10:00:00.1' src/one");
        VERIFY_EXIT(build("install(FILES one DESTINATION .)"), 0);
        m_sandbox->sh("echo other >src/one && touch -d '2020-01-01 10:00:00.6' src/one");
        VERIFY_EXIT(cli(*m_sandbox, m_build), 0);
        QCOMPARE(m_sandbox->read("p/one"), "other\n");
    }

    void aFullDiskLeavesTheEarlierFilesWhole()
    {
        SKIP_UNLESS(m_sandbox->run({"unshare", "-rm", "true"}).succeeded(),
                    "no mount namespace can be made here");
        m_sandbox->writeProject("src", "NONE", "install(DIRECTORY tree DESTINATION .)");
        const ProcessResult result = m_sandbox->run(QStringList{"unshare", "-rm", "sh", "-c", R"sh(
            mkdir p && mount -t tmpfs -o size=256k none p && head -c 150000 /dev/urandom >src/tree/large || exit 9
            "$@" && cp src/tree/large before && head -c 400000 /dev/urandom >src/tree/large || exit 9
            ! "$@" && cmp before p/tree/large)sh",
                                                                "sh", gpusmithProgram()}
                                                    + m_build);
        QVERIFY2(result.succeeded(), qPrintable(result.output + result.errors));
    }

    void whatCannotBePutBackBlocksNoLaterBuild()
    {
        VERIFY_EXIT(build("install(FILES one DESTINATION bin)"), 0);
        m_sandbox->write("src/one", "second");
        const Answer failed = build("install(FILES one DESTINATION bin)",
                                    {"--check-command", "rm -r ../p/bin; touch ../p/bin; false"});
        QVERIFY2(failed.causes().contains("not-restored"), qPrintable(failed.said()));
        QCOMPARE(m_sandbox->sh("cat $(find b/.gpusmith/not-restored-* -name one)"), "first");
        VERIFY_EXIT(cli(*m_sandbox, m_build + QStringList{"--prefix", "other"}), 0);
    }

    void anInstallThatTheFirstReleaseLeftHalfDoneIsUndone()
    {
        const QString prefix = m_sandbox->path("p");
        VERIFY_EXIT(build({}), 0);
        m_sandbox->write("p/tool", "half");
        m_sandbox->write("p/extra", "half");
        m_sandbox->write("b/.gpusmith/earlier/files" + prefix + "/tool", "whole");
        m_sandbox->write("b/.gpusmith/earlier/replaced", u'.' + prefix + "/tool\n");
        m_sandbox->write("b/.gpusmith/earlier/new", u'.' + prefix + "/tool\n." + prefix + "/extra\n");
        m_sandbox->write("b/.gpusmith/earlier/kept", {});
        VERIFY_EXIT(build({}), 0);
        QCOMPARE(m_sandbox->sh("grep -r '' p"), "p/tool:whole");
    }

    void withoutRollbackAFailedInstallationStays()
    {
        VERIFY_EXIT(
            build("install(FILES one DESTINATION .)", {"--without", "rollback", "--check-command", "false"}),
            1);
        QCOMPARE(m_sandbox->read("p/one"), "first\n");
    }

    void anEnvironmentInThePrefixThatIsNotOursIsNamed()
    {
        m_sandbox->copyFixture("pytorch-stand-in", "torch");
        const QStringList check{"check", "pytorch",  "--source", "torch", "--backend",
                                "cpu",   "--prefix", "p",        "--json"};
        m_sandbox->write("p/venv/pyvenv.cfg", {});
        QVERIFY(cli(*m_sandbox, check).causes().contains("changes-environment"));
        m_sandbox->write("p/venv/.gpusmith-works", {});
        QVERIFY(!cli(*m_sandbox, check).causes().contains("changes-environment"));
    }
};

REGISTER_SUITE(InstallTest)
#include "InstallTest.moc"
