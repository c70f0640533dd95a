#pragma once

#include "model/checks/Rehearsal.h"
#include "model/system/LatestCall.h"

namespace gpusmith {

class Draft;

/// Rehearses a draft on a worker thread, and has it use the options that were found.
class Rehearser : public QObject
{
    Q_OBJECT

public:
    explicit Rehearser(Draft &draft, QObject *parent = nullptr);

    /// The draft must have a configuration that canRehearse().
    void start();
    /// finished() follows, once nothing runs any more.
    void cancel() { m_call.requestStop(); }
    bool isRunning() const { return m_call.isPending(); }

Q_SIGNALS:
    void trying(const gpusmith::Text &what);
    void finished(const gpusmith::Rehearsal &rehearsal);

private:
    Draft &m_draft;
    LatestCall m_call;
};

} // namespace gpusmith
