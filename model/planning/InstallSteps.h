#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

/// Installs in place, between a step that copies what it may replace and one that removes what is stale.
Steps cmakeInstallSteps(const Step &like, const Configuration &configuration);
/// Installs the wheel that was built. Our own environment is kept as it was, until the proof has passed.
Steps wheelSteps(Step step, const Configuration &configuration);

/// Lets go of the earlier installation if all went well, and puts it back if not.
void addFinishingSteps(Steps &steps, const Configuration &configuration);

/// Where the lists of what was installed into the prefix are kept, and the copies of files that were not
/// ours.
QString manifestFolder(const Configuration &configuration);
/// A virtual environment that GPUsmith made has one of these files.
QStringList ownVenvMarks(const QString &venv);

} // namespace gpusmith
