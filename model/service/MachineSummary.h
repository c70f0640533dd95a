#pragma once

#include "model/machine/Machine.h"

namespace gpusmith {

/// One line about the machine, for the Environment page and for "gpusmith doctor".
struct SummaryRow
{
    enum class State { Pending, Ready, Absent, Problem };

    Text title;
    State state = State::Ready;
    Text detail;
    Findings findings;

    Text explanation() const { return detail.isEmpty() ? findings.value(0).message : detail; }
    bool operator==(const SummaryRow &) const = default;
};

struct MachineSummary
{
    QList<SummaryRow> gpus;
    QList<SummaryRow> backends;
    QList<SummaryRow> tools;
    QList<SummaryRow> resources;
    Findings findings; ///< Those of all rows, with the ways to install what is missing.
};

MachineSummary summariseMachine(const Machine &machine, const QStringList &pendingProbes,
                                const Site &site = {});

} // namespace gpusmith
