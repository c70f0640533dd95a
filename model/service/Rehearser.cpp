#include "model/service/Rehearser.h"

#include "model/service/Draft.h"
#include "model/store/FoundOptions.h"

#include <QCoreApplication>
#include <QPointer>

namespace gpusmith {

Rehearser::Rehearser(Draft &draft, QObject *parent)
    : QObject(parent)
    , m_draft(draft)
{}

void Rehearser::start()
{
    // Through the application's object, because this one may be gone before the worker has ended.
    const auto onTrying = [self = QPointer(this)](const Text &what) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, what] {
            if (self && self->isRunning())
                Q_EMIT self->trying(what);
        });
    };
    m_call.start(
        [host = m_draft.host(), configuration = m_draft.configuration().value_or(Configuration()),
         onTrying](const std::stop_token &stop) {
            const Rehearsal rehearsal = rehearse(*host, configuration, stop, onTrying);
            if (stop.stop_requested())
                return Rehearsal();
            const Result<void> saved =
                rehearsal.found ? saveFoundOptions(configuration, *rehearsal.found) : Result<void>();
            if (saved)
                return rehearsal;
            const Finding unsaved{.cause = "folder-not-writable",
                                  .message = saved.error(),
                                  .evidence = rehearsal.findings.last().message.english()};
            return Rehearsal{.findings = {unsaved}};
        },
        [this](const Rehearsal &rehearsal) {
            if (rehearsal.found)
                m_draft.refresh();
            Q_EMIT finished(rehearsal);
        });
}

} // namespace gpusmith
