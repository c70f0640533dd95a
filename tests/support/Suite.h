#pragma once

#include "model/core/Text.h"

#include <QRegularExpression>
#include <QTest>

#include <functional>
#include <memory>

namespace gpusmith::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char *name, SuiteFactory factory);
/// "program SUITE [QtTest arguments]" runs one suite; with no arguments, all of them.
int runSuites(int argc, char **argv);

/// Whether a real tool is installed, on PATH or as part of a CUDA toolkit.
bool hasTool(const QString &name);

/// Edits a file as a user would. The test fails if the file lacks \a before, as after a change to a fixture.
void replaceInFile(const QString &path, const QString &before, const QString &after);
void replaceInFile(const QString &path, const QRegularExpression &before, const QString &after);

template<typename Value>
QString errorOf(const Result<Value> &result)
{
    return result ? QString() : result.error().english();
}

} // namespace gpusmith::test

#define REGISTER_SUITE(Suite)                                                                                \
    [[maybe_unused]] static const bool registered##Suite =                                                   \
        gpusmith::test::registerSuite(#Suite, [] { return std::make_unique<Suite>(); });

/// Skips the test on a machine that cannot run it, except in CI, where nothing may be skipped. Use it in
/// place of QSKIP.
#define SKIP_UNLESS(condition, reason)                                                                       \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            QVERIFY2(!qEnvironmentVariableIsSet("CI"), reason);                                              \
            QSKIP(reason);                                                                                   \
        }                                                                                                    \
    } while (false)

#define REQUIRE_TOOL(name) SKIP_UNLESS(gpusmith::test::hasTool(name), name " is not installed")

/// A folder of conda-forge packages that tests/run names in a variable.
#define REQUIRE_PREFIX(variable)                                                                             \
    SKIP_UNLESS(!qEnvironmentVariableIsEmpty(variable), variable " is not set; tests/run does that")

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString &whole = (text);                                                                       \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)

/// An empty text fails too: a log that could not be read lacks everything.
#define VERIFY_LACKS(text, part)                                                                             \
    do {                                                                                                     \
        const QString &whole = (text);                                                                       \
        QVERIFY2(!whole.isEmpty(), #text " is empty");                                                       \
        QVERIFY2(!whole.contains(part), qPrintable(whole));                                                  \
    } while (false)

/// Calls a function that has assertions of its own, and ends the test if one of them failed.
#define VERIFY_STEPS(call)                                                                                   \
    do {                                                                                                     \
        call;                                                                                                \
        if (QTest::currentTestFailed())                                                                      \
            return;                                                                                          \
    } while (false)
