#include "model/system/Workers.h"

#include "model/core/Text.h"

#include <cstdio>
#include <cstdlib>

namespace gpusmith {

QThreadPool *workers()
{
    // QCoreApplication waits for the global pool before it goes, which one of our own would not get.
    static QThreadPool *const pool = [] {
        constexpr int mostThreads = 96;
        QThreadPool::globalInstance()->setMaxThreadCount(mostThreads);
        // By default a stack is as large as "ulimit -s", which clusters raise while they limit the address
        // space.
        QThreadPool::globalInstance()->setStackSize(8 << 20);
        return QThreadPool::globalInstance();
    }();
    return pool;
}

void exitIfNoThreadStarts()
{
    static const QByteArray explanation =
        Text::tr(
            "GPUsmith cannot start a thread. Raise the limit on processes (ulimit -u) or on address space (ulimit -v), "
            "or use “gpusmith export” on another machine and run the script here.")
            .toString()
            .toUtf8();
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (!message.contains("Thread creation error"))
                return usual(type, context, message);
            std::fprintf(stderr, "gpusmith: %s\n", explanation.constData());
            std::_Exit(EXIT_FAILURE); // The watchdog ends a running build.
        });
}

} // namespace gpusmith
