#pragma once

#include "model/recipe/Recipe.h"

namespace gpusmith {
class BuildController;
class HistoryModel;
struct Diagnosis;
struct Imported;
struct Site;
struct ToolQuote;
struct Machine;
struct Outcome;
} // namespace gpusmith

namespace gpusmith::cli {

void printMachine(const Machine &machine, const Site &site);
QString describeQuote(const ToolQuote &quote);
void printDiagnosis(const Diagnosis &diagnosis, bool json);
void printHistory(const HistoryModel &model, bool json);
void printOptions(const QList<Option> &options, const QList<Preset> &presets, const Findings &findings,
                  bool json);
void printImport(const QList<Imported> &alternatives, qsizetype picked, bool json);
void printOutcome(const Outcome &outcome, const BuildController &controller, bool json);

} // namespace gpusmith::cli
