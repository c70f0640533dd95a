#include "model/core/ThreadFailure.h"

#include "model/core/Text.h"

#include <cstdio>
#include <cstdlib>

namespace gpusmith {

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
