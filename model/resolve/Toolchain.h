#pragma once

#include "model/resolve/Configuration.h"

namespace gpusmith {

/// What the user named is taken or refused, never swapped. A toolkit that is missing is left to the checks.
Result<Toolchain> chooseToolchain(const Recipe &recipe, const Machine &machine, const Choices &choices,
                                  const Target &target);

/// The architectures of \a target that this nvcc says it cannot compile for.
QList<Architecture> unsupportedArchitectures(const CudaToolkit &toolkit, const Target &target);

/// A driver runs programs from any toolkit of its own major version or older.
bool driverRuns(const CudaToolkit &toolkit, const NvidiaDriver &driver);

} // namespace gpusmith
