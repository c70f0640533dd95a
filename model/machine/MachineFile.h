#pragma once

#include "model/machine/Machine.h"

#include <QJsonObject>

namespace gpusmith {

/// All that the probes saw, as JSON, so that a build can be planned somewhere else.
QString writeMachine(const Machine &machine);
/// A file, or one of builtInMachines().
Result<Machine> readMachine(const QString &nameOrFile);
/// Typical machines whose tools are left to their PATH: "mac", "windows".
QStringList builtInMachines();

/// For "doctor --json": the same mapping, with a few keys of its own.
QJsonObject machineReport(const Machine &machine);

} // namespace gpusmith
