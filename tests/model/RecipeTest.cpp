#include "model/library/RecipeLibrary.h"
#include "model/library/RecipeReader.h"
#include "model/source/Features.h"
#include "model/source/RemoteRefs.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QStringEncoder>

using namespace gpusmith;
using namespace gpusmith::test;

class RecipeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void builtInRecipesAreSound()
    {
        const RecipeLibrary library = RecipeLibrary::load("/nonexistent");
        QCOMPARE(library.mistakes.value(library.mistakes.keys().value(0)).english(), QString());
        QCOMPARE(library.forAnyProject().first().name, "cmake");
        QCOMPARE(library.find("LLaMA.cpp").value().name, "llama.cpp");
        VERIFY_CONTAINS(errorOf(library.find("lama.cpp")), "Did you mean “llama.cpp”?");
    }

    void namesTheLineAndKeyOfAMistake_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "title = unquoted" << "line 3: this is not valid TOML";
        QTest::newRow("misspelt") << "sumary = 'x'"
                                  << "line 3, key “sumary”: There is no such key. Did you mean “summary”?";
        QTest::newRow("newer") << "format = 2" << "needs a newer GPUsmith";
        QTest::newRow("type") << "title = ['x']" << "line 3, key “title”: Expected text";
        QTest::newRow("missing") << "[[option]]\nname = 'A'" << "line 3, key “help”: This key is missing";
        QTest::newRow("fact") << "[[setting]]\nwhen = { bakend = 'cuda' }"
                              << "line 4, key “bakend”: There is no such fact. Did you mean “backend”?";
        QTest::newRow("back end") << "[[setting]]\nwhen = { backend = 'cudo' }" << "no back end “cudo”";
        const auto condition = [](const char *row, const QString &when, const QString &message) {
            QTest::newRow(row) << "[[setting]]\nwhen = { " + when + " }" << "line 4, key " + message;
        };
        condition("system", "os = 'ubuntu'", "“os”: Expected one of: linux, macos, windows");
        condition("switch", "has_ccache = 'maybe'", "“has_ccache”: Expected true or false");
        condition("choice", "option.CMAKE_BUILD_TYPE = 'Fast'",
                  "“CMAKE_BUILD_TYPE”: Expected one of: Release");
        condition("empty list", "backend = []", "“backend”: The list is empty");
        condition("range of words", "os = { from = '3' }", "“from”: This fact is not a version");
        condition("no version", "cuda_version = { from = 'v12' }", "“from”: Expected a version");
        condition("empty range", "cuda_version = { from = '13', below = '12' }", "“below”: No version is in");
        condition("not and range", "cuda_version = { not = '12', from = '11' }",
                  "“cuda_version”: “not” cannot");
        const QString script = "[[step]]\nid = 'a'\nkind = 'script'\nscript = ";
        QTest::newRow("no such script")
            << script + "'prove-it'" << "line 6, key “script”: GPUsmith has no script";
        QTest::newRow("no such file") << script + "'prove.sh'" << "line 6, key “script”: There is no file";
        QTest::newRow("script elsewhere")
            << script + "'../prove.sh'" << "a .sh or .py file beside the recipe";
        QTest::newRow("unwatched") << "[[step]]\nid = 'a'\nargv = ['make', '-j{paced_jobs}']\npacing = 'none'"
                                   << "line 6, key “pacing”";
        QTest::newRow("wheel") << "[[step]]\nid = 'a'\nkind = 'install-wheel'"
                               << "line 5, key “kind”: A wheel needs";
        QTest::newRow("later option") << "[[option]]\nname = 'A'\nhelp = 'h'\nwhen = { option.B = true }\n"
                                         "[[option]]\nname = 'B'\nhelp = 'h'"
                                      << "line 6, key “when”: An option's condition can test only";
        QTest::newRow("same id") << "[[step]]\nid = 'a'\nargv = ['x']\n[[step]]\nid = 'a'\nargv = ['y']"
                                 << "line 7, key “id”: An entry above has the same name";
        QTest::newRow("placeholder") << "[[step]]\nid = 'a'\nargv = ['{biuld}']"
                                     << "line 5, key “argv”: “{biuld}” has a placeholder";
        QTest::newRow("remove") << "[[step]]\nid = 'a'\nkind = 'remove'\nargv = ['{source}/build']"
                                << "Only what starts with {build}/gpusmith-";
        QTest::newRow("positional") << "[[step]]\nid = 'a'\nargv = ['{}']" << "has a placeholder";
        QTest::newRow("preset") << "[[preset]]\nname = 'p'\nset = { NOPE = 1 }" << "no option of that name";
        QTest::newRow("default") << "[[option]]\nname = 'A'\nhelp = 'h'\ndefault = 'maybe'"
                                 << "line 6, key “default”: A is ON or OFF";
    }

    void namesTheLineAndKeyOfAMistake()
    {
        QFETCH(const QString, body);
        QFETCH(const QString, message);
        const Sandbox sandbox;
        VERIFY_CONTAINS(
            errorOf(readRecipe(sandbox.write("r.toml", "name = 'mine'\nextends = 'cmake'\n" + body))),
            message);
    }

    void readsARecipeHoweverItWasSaved()
    {
        const Sandbox sandbox;
        const QString text =
            "name = 'mine'  \r\nextends = 'CMake'\r\nsummary = 'é日'\r\n[build]\r\nbackends = ['CUDA']\r\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QFile file(sandbox.path("r.toml"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            file.close();
            const Recipe recipe = readRecipe(file.fileName()).value();
            QCOMPARE(recipe.summary.english(), "é日");
            QCOMPARE(recipe.backends, QList{Backend::Cuda});
        }
    }

    void aBrokenRecipeOfTheUsersCostsOnlyItself()
    {
        const Sandbox sandbox;
        sandbox.write("recipes/good.toml", "name = 'good'\nextends = 'llama.cpp'");
        sandbox.write("recipes/bad.toml", "name = 'bad'");
        const RecipeLibrary library = RecipeLibrary::load(sandbox.path("recipes"));
        QVERIFY(library.find("good").value().option("GGML_NATIVE"));
        VERIFY_CONTAINS(errorOf(library.find("bad")), "key “step”");
    }

    void expandsPlaceholdersOnce()
    {
        const Facts facts{{"build", {"/a/{prefix}"}}, {"prefix", {"/p"}}, {"option.A", {"x", "y"}}};
        QCOMPARE(expand("{build} {{build}} {option_A}", facts).value(), "/a/{prefix} {build} x;y");
    }

    void guessesFeaturesFromTheVersion()
    {
        const QList<Feature> features{{.name = "curl", .until = "b7736"}, {.name = "app", .since = "b9265"}};
        QCOMPARE(featuresOfVersion(features, "b5000"), QSet<QString>{"curl"});
        QCOMPARE(featuresOfVersion(features, "b7736"), QSet<QString>());
        for (const QString &ref : QStringList{"b11046", "v0.7.0", "master", ""})
            QCOMPARE(featuresOfVersion(features, ref), QSet<QString>{"app"});
    }

    void ordersVersionsAndPicksTheNewestRelease()
    {
        const QStringList ordered{"v2.0.0rc10", "v2.0.0rc9", "v1.10.0", "v1.10.0-rc1",
                                  "v1.9.0",     "b11046",    "b9999",   "master-1a2b3c4"};
        QString listing =
            "ref: refs/heads/trunk\tHEAD\n1\tHEAD\n1\trefs/heads/a/b\n1\trefs/heads/trunk\n1\trefs/tags/v1.9.0^{}\n";
        QStringList alphabetical = ordered;
        alphabetical.sort();
        for (const QString &tag : std::as_const(alphabetical))
            listing += "1\trefs/tags/" + tag + u'\n';
        const RemoteRefs refs = parseRemoteRefs(listing);
        QCOMPARE(refs.tags, ordered);
        QCOMPARE(refs.branches, (QStringList{"trunk", "a/b"}));
        QCOMPARE(refs.newestRelease(), "v1.10.0");
    }
};

REGISTER_SUITE(RecipeTest)
#include "RecipeTest.moc"
