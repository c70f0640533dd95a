#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

using namespace gpusmith;
using namespace gpusmith::test;

/// Building a part of a project, and its tests as the proof, with each build system.
class TargetsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    Answer run(const QString &verb, const QStringList &flags = {}) const
    {
        return cli(*m_sandbox, QStringList{verb, "src", "--json"} + flags);
    }

    /// The programs "first" and "second". Of the two tests, the second passes only while there is no file
    /// "fail".
    void writeProject(const QString &system) const
    {
        m_sandbox->write("src/a.c", "int main() {}\n");
        const QString fail = m_sandbox->path("fail");
        if (system == "cmake") {
            m_sandbox->writeProject(
                "src", "C",
                "add_executable(first a.c)\nadd_executable(second a.c)\ninstall(TARGETS first second)\nenable_testing()\n"
                "add_test(NAME a COMMAND first)\nadd_test(NAME b COMMAND test ! -e "
                    + fail + ")");
        } else if (system == "meson") {
            m_sandbox->write(
                "src/meson.build",
                "project('p', 'c')\ntest('a', executable('first', 'a.c', install: true))\nexecutable('second', 'a.c', install: true)\n"
                "test('b', find_program('test'), args: ['!', '-e', '"
                    + fail + "'])\n");
        } else {
            m_sandbox->write(
                "src/Makefile",
                "all: first second\nfirst second: a.c\n\tcc -o $@ $<\ncheck: first\n"
                "\t@if [ -e "
                    + fail
                    + " ]; then echo '# PASS: 1'; echo '# FAIL: 1'; false; else echo '# PASS: 2'; fi\n");
        }
    }

    static void addSystems()
    {
        QTest::addColumn<QString>("system");
        for (const char *system : {"cmake", "meson", "make"})
            QTest::newRow(system) << system;
    }

private Q_SLOTS:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void initTestCase() { REQUIRE_TOOL("meson"); }

    void onlyTheTargetIsBuilt_data() { addSystems(); }
    void onlyTheTargetIsBuilt()
    {
        QFETCH(const QString, system);
        writeProject(system);
        QVERIFY(run("options").json["targets"].toArray().contains("second"));
        const Answer answer = run("build", {"--target", "second"});
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.field("run").section(u'/', -1), "second");
        QCOMPARE(m_sandbox->sh("find $HOME -name first -type f"), QString());
        VERIFY_EXIT(run("build", {"--target", "third"}), 1);
    }

    void theTestsAreCounted_data() { addSystems(); }
    void theTestsAreCounted()
    {
        QFETCH(const QString, system);
        writeProject(system);
        VERIFY_CONTAINS(run("build", {"--test"}).errors, "Tests: 2 passed, 0 failed");
        m_sandbox->write("fail", {});
        const Answer failed = run("verify", {"--test"});
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.finding("tests-failed").value("message").toString(), "1 failed and 1 passed");
        VERIFY_EXIT(run("verify"), 0);
    }

    void noTestsAreNoProof()
    {
        m_sandbox->copyFixture("plain-project", "src");
        QCOMPARE(run("build", {"--test"}).causes().value(0), "no-tests");
    }

    void badInputIsRefused_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("a flag for a target") << QStringList{"src", "--target=-j9"};
        QTest::newRow("a variable for a target") << QStringList{"src", "--target", "CC=sh"};
        QTest::newRow("a recipe with its own proof") << QStringList{"llama.cpp", "--test"};
    }
    void badInputIsRefused()
    {
        QFETCH(const QStringList, arguments);
        writeProject("make");
        VERIFY_EXIT(cli(*m_sandbox, QStringList{"export"} + arguments), 2);
    }

    void aProfileKeepsThem()
    {
        writeProject("cmake");
        m_sandbox->write(
            "p.toml",
            cli(*m_sandbox, {"export", "src", "--target", "first", "--test", "--format", "profile"}).output);
        const QString again =
            cli(*m_sandbox, {"export", "--profile", "p.toml", "--trust", "--format", "profile"}).output;
        VERIFY_CONTAINS(again, "target = [\"first\"]\ntest = true");
    }
};

REGISTER_SUITE(TargetsTest)
#include "TargetsTest.moc"
