#pragma once

#include "model/recipe/Recipe.h"

namespace gpusmith {
class Build;
struct History;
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
void printHistory(const History &history, bool json);
void printOptions(const QList<Option> &options, const QList<Preset> &presets, const QStringList &targets,
                  const Findings &findings, bool json);
void printImport(const QList<Imported> &alternatives, qsizetype picked, bool json);
void printOutcome(const Outcome &outcome, const Build &build, bool json);

} // namespace gpusmith::cli
