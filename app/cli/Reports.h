#pragma once

#include "model/recipe/Recipe.h"

namespace gpusmith {
class BuildController;
struct Imported;
struct Machine;
struct Outcome;
} // namespace gpusmith

namespace gpusmith::cli {

QString describeMachine(const Machine &machine);
void printOptions(const QList<Option> &options, const QList<Preset> &presets, const Findings &findings,
                  bool json);
void printImport(const QList<Imported> &alternatives, qsizetype picked, bool json);
void printOutcome(const Outcome &outcome, const BuildController &controller, bool json);

} // namespace gpusmith::cli
