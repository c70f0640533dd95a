// ThreadSanitizer cannot see the locks inside a Qt that was built without it, and so takes each hand-over
// between threads for a race. The linker sends those hand-overs through here, where a lock that it can see
// goes with each.

#include <QEvent>
#include <QFutureInterface>
#include <QThread>
#include <QThreadPool>

#include <memory>
#include <mutex>

// Declares Qt's own function as real##name, and ours as hooked##name. CMakeLists.txt reads the symbols from
// here.
#define HOOK(symbol, result, name, ...)                                                                      \
    result real##name(__VA_ARGS__) __asm__("__real_" symbol);                                                \
    result hooked##name(__VA_ARGS__) __asm__("__wrap_" symbol);                                              \
    result hooked##name(__VA_ARGS__)

namespace {

std::recursive_mutex handOver;

void meetOtherThreads()
{
    const std::scoped_lock lock(handOver);
}

bool beforeEvent(void **data)
{
    if (static_cast<const QEvent *>(data[1])->type() == QEvent::MetaCall)
        meetOtherThreads();
    return false;
}

[[maybe_unused]] const bool watchesEvents =
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

HOOK("_ZN11QThreadPool5startEP9QRunnablei", void, Start, QThreadPool *pool, QRunnable *task, int priority)
{
    const std::scoped_lock lock(handOver);
    const auto receiveAndRun = [task] {
        meetOtherThreads();
        const std::unique_ptr<QRunnable> owned(task->autoDelete() ? task : nullptr);
        task->run();
    };
    realStart(pool, QRunnable::create(receiveAndRun), priority);
}

HOOK("_ZN20QFutureInterfaceBase14reportFinishedEv", void, Finish, QFutureInterfaceBase *future)
{
    const std::scoped_lock lock(handOver);
    realFinish(future);
}

HOOK("_ZN20QFutureInterfaceBase15waitForFinishedEv", void, Wait, QFutureInterfaceBase *future)
{
    realWait(future);
    meetOtherThreads();
}

HOOK("_ZNK20QFutureInterfaceBase6derefTEv", bool, LetGo, const QFutureInterfaceBase *future)
{
    const std::scoped_lock lock(handOver);
    return realLetGo(future);
}

HOOK("_ZN20QFutureInterfaceBaseD2Ev", void, Destroy, QFutureInterfaceBase *future)
{
    const std::scoped_lock lock(handOver);
    realDestroy(future);
}

HOOK("_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", void, Emit, QObject *sender, const QMetaObject *type,
     int signal, void **arguments)
{
    std::unique_lock lock(handOver, std::defer_lock);
    if (!QThread::isMainThread())
        lock.lock();
    realEmit(sender, type, signal, arguments);
}

/// What the threads of Qt and its libraries allocate and free among themselves.
const char *suppressions() __asm__("__tsan_default_suppressions");
const char *suppressions()
{
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Gui.so\ncalled_from_lib:libQt6Test.so\n"
           "called_from_lib:libQt6XcbQpa.so\ncalled_from_lib:libxcb.so\ncalled_from_lib:libX11.so\n"
           "called_from_lib:libglib-2.0.so\nrace:tzset\n";
}
