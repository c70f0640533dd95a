#include "model/wizard/Prober.h"

namespace gpusmith {

Prober::Prober(std::shared_ptr<const Host> host, QObject *parent)
    : QObject(parent)
    , m_host(std::move(host))
{}

void Prober::request(const ProbeHints &hints)
{
    if (std::exchange(m_hints, hints) != hints)
        probeAgain();
}

void Prober::probeAgain()
{
    m_machine = {};
    for (const Probe &probe : allProbes()) {
        m_calls[probe.id].start(
            [probe, host = m_host, hints = m_hints.value_or(ProbeHints())](const std::stop_token &stop) {
                return runProbe(probe, *host, hints, stop);
            },
            [this, id = probe.id](const Reading &reading) {
                recordReading(m_machine, id, reading);
                Q_EMIT changed();
            });
    }
    Q_EMIT changed();
}

QStringList Prober::pending() const
{
    QStringList ids;
    for (const auto &[id, call] : m_calls) {
        if (call.isPending())
            ids.append(id);
    }
    return ids;
}

} // namespace gpusmith
