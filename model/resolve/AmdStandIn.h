#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// The target whose code this AMD GPU must be given, because this machine's ROCm has none of its own for it.
/// Empty if it needs no such help, or none is known.
QString standInFor(const QString &architecture, const Machine &machine);

/// Builds for the stand-in, with the override that makes ROCm load its code.
/// The override reaches every GPU, so it is used only if one target serves them all.
void standInForUnsupportedCards(Target &target, const Machine &machine, const Choices &choices);

} // namespace gpusmith
