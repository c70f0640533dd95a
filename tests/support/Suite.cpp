#include "tests/support/Suite.h"

#include "model/system/Workers.h"

#include <QFile>
#include <QScopeGuard>
#include <QStandardPaths>

#include <map>

namespace gpusmith::test {
namespace {

std::map<std::string, SuiteFactory> &suites()
{
    static std::map<std::string, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char *name, SuiteFactory factory)
{
    return suites().emplace(name, std::move(factory)).second;
}

int runSuites(int argc, char **argv)
{
    const auto outliveWorkers = qScopeGuard([] { workers()->waitForDone(); });
    int failures = 0;
    int ran = 0;
    for (const auto &[name, make] : suites()) {
        if (argc > 1 && name != argv[1])
            continue;
        failures += argc > 1 ? QTest::qExec(make().get(), argc - 1, argv + 1)
                             : QTest::qExec(make().get(), argc, argv);
        ++ran;
    }
    return failures > 0 || ran == 0 ? 1 : 0;
}

bool hasTool(const QString &name)
{
    const QStringList toolkits{"/usr/local/cuda/bin", qEnvironmentVariable("CUDA_HOME") + "/bin",
                               "/usr/sbin"};
    return !QStandardPaths::findExecutable(name).isEmpty()
           || !QStandardPaths::findExecutable(name, toolkits).isEmpty();
}

void replaceInFile(const QString &path, const QString &before, const QString &after)
{
    replaceInFile(path, QRegularExpression(QRegularExpression::escape(before)), after);
}

void replaceInFile(const QString &path, const QRegularExpression &before, const QString &after)
{
    QFile file(path);
    QVERIFY2(file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly), qPrintable(path));
    QString text = QString::fromUtf8(file.readAll());
    QVERIFY2(text.contains(before), qPrintable(path + " lacks " + before.pattern()));
    QVERIFY(file.resize(0));
    QVERIFY(file.write(text.replace(before, after).toUtf8()) >= 0);
}

} // namespace gpusmith::test
