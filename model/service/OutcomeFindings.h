#pragma once

#include "model/configuration/Configuration.h"
#include "model/run/Outcome.h"

namespace gpusmith {

class Host;

/// What a run's findings mean for this build: with their remedies, and without those about a back end or a
/// variable that the user never asked for. Reads the disk.
Findings findingsOf(const Outcome &outcome, const Configuration &configuration, const Host &host);

Findings withoutFixes(Findings findings, const QList<ChoicesPatch> &tried);

} // namespace gpusmith
