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

    void knowsWhichCodeRunsWhere()
    {
        const auto runs = [](const QString &code, const QString &gpu) {
            return Architecture::parse(code).value().runsOn(gpu);
        };
        QVERIFY(runs("80-real", "86"));
        QVERIFY(!runs("86-real", "80"));
        QVERIFY(!runs("86-real", "90"));
        QVERIFY(runs("86", "120"));
        QVERIFY(!runs("90a", "100"));
        QVERIFY(runs("100f", "103"));
        QVERIFY(!runs("100f", "120"));
        QVERIFY(!runs("gfx1030", "gfx1031"));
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

    void readsSizes()
    {
        QCOMPARE(parseSize("1500M").value(), 1500);
        QCOMPARE(parseSize("1.5 GiB").value(), 1536);
        QCOMPARE(parseSize("32g").value(), 32768);
        QVERIFY(!parseSize("32"));
        QVERIFY(!parseSize("-1G"));
    }

    void recognisesSecrets()
    {
        QCOMPARE(withoutCredentials("git clone https://me:p@ss@host/a@b ssh://git@host/x"),
                 "git clone https://host/a@b ssh://git@host/x");
        QCOMPARE(withoutSecretValues("-DHF_TOKEN=hunter22"), "-DHF_TOKEN=REMOVED");
        QCOMPARE(withoutSecretValues("HF_TOKEN=hunter22 ./test"), "HF_TOKEN=\"$HF_TOKEN\" ./test");
        QCOMPARE(withoutSecretValues("-DTOKEN_FILE=/etc/vocabulary"), "-DTOKEN_FILE=/etc/vocabulary");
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
