#include "model/system/Workers.h"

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

} // namespace gpusmith
