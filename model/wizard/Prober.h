#pragma once

#include "model/machine/Probes.h"
#include "model/system/LatestCall.h"

#include <map>

namespace gpusmith {

/// Runs all probes at once, and fills in a Machine as they answer.
class Prober : public QObject
{
    Q_OBJECT

public:
    explicit Prober(std::shared_ptr<const Host> host, QObject *parent = nullptr);

    /// Probes, unless it already has with these hints.
    void request(const ProbeHints &hints);
    void probeAgain();

    const Machine &machine() const { return m_machine; }
    QStringList pending() const;
    bool isFinished() const { return m_hints && pending().isEmpty(); }

Q_SIGNALS:
    void changed();

private:
    std::shared_ptr<const Host> m_host;
    std::optional<ProbeHints> m_hints;
    std::map<QString, LatestCall> m_calls;
    Machine m_machine;
};

} // namespace gpusmith
