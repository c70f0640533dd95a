#pragma once

#include "model/plan/Plan.h"

// Steps in the words of a POSIX shell, for the exports and for display.

namespace gpusmith {

/// The action with its environment, as words ready for a shell. A script is printed by the function "script".
QStringList shellWords(const Step &step);

/// The condition under which the step runs; empty if it always does.
QString shellCondition(const Step &step);

/// One flag to a line if it does not fit on one, continued with backslashes.
QString wrapWords(const QStringList &words, const QString &indent);

/// Sets "jobs" to what this machine's cores and memory allow.
QStringList jobCountLines(const Plan &plan);

/// The steps with their titles and conditions, as they stand in the exported script.
QString commentedSteps(const Steps &steps, const QString &indent = {});

/// The commands of the build alone, to be read at a glance.
QString essentialCommands(const Plan &plan);

QString shellComment(const QString &text);

} // namespace gpusmith
