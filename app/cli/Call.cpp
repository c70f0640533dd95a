#include "app/cli/Call.h"

#include "model/system/TerminationSignals.h"

#include <QCoreApplication>

namespace gpusmith::cli {

bool Call::waitUntil(const std::function<bool()> &isDone, const std::function<void()> &cancel) const
{
    bool interrupted = false;
    const QObject context;
    QObject::connect(&termination, &TerminationSignals::received, &context, [&] {
        interrupted = true;
        if (cancel)
            cancel();
    });
    while (!isDone() && (cancel || !interrupted))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return !interrupted;
}

} // namespace gpusmith::cli
