#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace gpusmith;
using namespace gpusmith::test;

class OwnRecipeTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    void writeRecipe(const QString &lines) const
    {
        m_sandbox->write("mine.toml",
                         "format = 1\nname = 'mine'\ntitle = 'Mine'\nsummary = 'Mine.'\n" + lines + u'\n');
    }

    Answer run(const QString &verb, const QStringList &choices = {}) const
    {
        return cli(*m_sandbox,
                   QStringList{verb, "mine.toml", "--trust", "--source", "src", "--backend", "cpu"}
                       + choices);
    }

private Q_SLOTS:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_sandbox->writeProject("src", "NONE", {});
    }
    void cleanup() { m_sandbox.reset(); }

    void oneWithNoStepLeftHasAnEmptyPlan()
    {
        writeRecipe(
            "[[step]]\nid = 'configure'\ntitle = 'Configure'\nkind = 'cmake-configure'\nwhen = { backend = 'cuda' }");
        const Answer answer = run("export");
        VERIFY_EXIT(answer, 0);
        QVERIFY(!answer.output.contains("cmake -S"));
    }

    void aConditionMayCallHipRocm()
    {
        writeRecipe(
            "extends = 'cmake'\n[[setting]]\nwhen = { backend = 'rocm' }\ncmake = { FOR_AMD = true }");
        VERIFY_CONTAINS(
            cli(*m_sandbox, {"export", "mine.toml", "--source", "src", "--arch", "gfx90a", "--portable"})
                .output,
            "-DFOR_AMD=ON");
    }

    void aCommandAsTheProofIsSaidToHavePassed()
    {
        writeRecipe("[[step]]\nid = 'try'\ntitle = 'Try'\nproof = true\nargv = ['true']");
        VERIFY_CONTAINS(run("build", {"--json"}).field("summary"), "proof passed");
    }

    void itsProfileOpensAgain_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("move");
        QTest::newRow("here") << QStringList() << "true";
        QTest::newRow("beside the recipe") << QStringList{"--portable"} << "mv mine.toml far";
    }
    void itsProfileOpensAgain()
    {
        QFETCH(const QStringList, flags);
        QFETCH(const QString, move);
        writeRecipe("extends = 'cmake'\n[[setting]]\ncmake = { MINE = true }");
        m_sandbox->write("far/profile.toml",
                         run("export", QStringList{"--format", "profile"} + flags).output);
        m_sandbox->sh(move);
        VERIFY_CONTAINS(cli(*m_sandbox, {"export", "--profile", "far/profile.toml", "--trust"}).said(),
                        "-DMINE=ON");
    }
};

REGISTER_SUITE(OwnRecipeTest)
#include "OwnRecipeTest.moc"
