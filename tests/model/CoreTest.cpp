#include "model/core/Architecture.h"
#include "model/core/ChoicesPatch.h"
#include "model/core/Secrets.h"
#include "model/core/ShellWords.h"
#include "model/core/TextValues.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QRandomGenerator>

using namespace gpusmith;
using namespace gpusmith::test;

class CoreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fillsArgumentsOnce()
    {
        QCOMPARE(Text::tr("%2 and %1, 100%").arg(QString("%2"), Text::tr("n=%1").arg(3)).english(),
                 "n=3 and %2, 100%");
        QCOMPARE(Text::verbatim("%1").arg(1).english(), "%1");
    }

    void readsArchitectures_data()
    {
        QTest::addColumn<QString>("expected");
        for (const char *typed : {"90", "9.0", "sm_90", "SM90", "compute_90", " 9.0+PTX "})
            QTest::newRow(typed) << "90";
        QTest::newRow("90-real") << "90-real";
        QTest::newRow("9.0a") << "90a";
        QTest::newRow("12.0") << "120";
        QTest::newRow("100f") << "100f";
        QTest::newRow("GFX90A") << "gfx90a";
        QTest::newRow("gfx942:xnack-") << "gfx942:xnack-";
        for (const char *typed : {"native", "all-major", "9", "90f", "86a", "gfx", "90;rm", "banana"})
            QTest::newRow(typed) << "";
    }

    void readsArchitectures()
    {
        QFETCH(const QString, expected);
        const auto architecture = Architecture::parse(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(architecture.transform(&Architecture::toString).value_or(QString()), expected);
    }

    void knowsWhichCodeRunsWhere_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<bool>("runs");
        QTest::newRow("machine code, later in its generation") << "80-real" << "86" << true;
        QTest::newRow("machine code, earlier in its generation") << "86-real" << "80" << false;
        QTest::newRow("machine code, a later generation") << "86-real" << "90" << false;
        QTest::newRow("PTX, a later generation") << "86" << "120" << true;
        QTest::newRow("code for one GPU, a later one") << "90a" << "100" << false;
        QTest::newRow("code for a family, within it") << "100f" << "103" << true;
        QTest::newRow("code for a family, outside it") << "100f" << "120" << false;
        QTest::newRow("AMD, a close relative") << "gfx1030" << "gfx1031" << false;
    }
    void knowsWhichCodeRunsWhere()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, gpu);
        QTEST(Architecture::parse(code).value().runsOn(gpu), "runs");
    }

    void quotedWordsReachARealShellUnchanged()
    {
        const QStringList pieces{"a", " ", "'", "\"",   "$(touch x)", "`", ";", "\n",   "\\",
                                 "*", "~", "=", "-DA=", "日本語",     "#", "!", "{a,b}"};
        QRandomGenerator random(7);
        QStringList words{""};
        for (int count = 0; count < 300; ++count) {
            QString word;
            for (int length = random.bounded(1, 6); length > 0; --length)
                word += pieces[random.bounded(pieces.size())];
            words.append(word);
        }
        const Sandbox sandbox;
        for (const QString &shell : QStringList{"sh", "bash"}) {
            const ProcessResult result = sandbox.run({shell, "-c", R"(printf '%s\001' )" + shellJoin(words)});
            QCOMPARE(result.output.chopped(1).split(QChar(1)), words);
        }
        QCOMPARE(shellSplit(shellJoin(words)).value(), words);
        QVERIFY(!QFile::exists(sandbox.path("x")));
    }

    void splitsTypedFlags()
    {
        QCOMPARE(shellSplit("-DA=\"b c\" \\\n  -DD='$e' f\\ g").value(),
                 (QStringList{"-DA=b c", "-DD=$e", "f g"}));
        VERIFY_CONTAINS(errorOf(shellSplit("-DA='b")), "not closed");
    }

    void readsSizes_data()
    {
        QTest::addColumn<qint64>("mib");
        QTest::newRow("1500M") << 1500LL;
        QTest::newRow("1.5 GiB") << 1536LL;
        QTest::newRow("32g") << 32768LL;
    }
    void readsSizes() { QTEST(parseSize(QString::fromUtf8(QTest::currentDataTag())).value(), "mib"); }

    void aSizeHasAUnitAndNoSign()
    {
        QVERIFY(!parseSize("32"));
        QVERIFY(!parseSize("-1G"));
    }

    void leavesOutTheValuesOfSecrets_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::newRow("-DHF_TOKEN=hunter22") << "-DHF_TOKEN=REMOVED";
        QTest::newRow("HF_TOKEN=hunter22 ./test") << "HF_TOKEN=\"$HF_TOKEN\" ./test";
        QTest::newRow("-DTOKEN_FILE=/etc/vocabulary") << "-DTOKEN_FILE=/etc/vocabulary";
    }
    void leavesOutTheValuesOfSecrets()
    {
        QTEST(withoutSecretValues(QString::fromUtf8(QTest::currentDataTag())), "shown");
    }

    void recognisesSecrets()
    {
        QCOMPARE(withoutCredentials("git clone https://me:p@ss@host/a@b ssh://git@host/x"),
                 "git clone https://host/a@b ssh://git@host/x");
        QVERIFY(isSecretName("HF_TOKEN"));
        QVERIFY(!isSecretName("TOKENIZERS_PARALLELISM"));
    }

    void aFixWinsOverAnExtraFlag_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::newRow("plain") << QStringList{"-DNATIVE=ON"};
        QTest::newRow("typed") << QStringList{"-DNATIVE:BOOL=ON"};
        QTest::newRow("two words") << QStringList{"-D", "NATIVE=ON"};
    }
    void aFixWinsOverAnExtraFlag()
    {
        QFETCH(const QStringList, words);
        Choices choices{.extraArguments = words + QStringList{"-DNATIVE_TOO=ON"}};
        ChoicesPatch{.options = {{"NATIVE", "OFF"}}}.applyTo(choices);
        QCOMPARE(choices.extraArguments, QStringList{"-DNATIVE_TOO=ON"});
    }
};

REGISTER_SUITE(CoreTest)
#include "CoreTest.moc"
