#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

/// Runs one of GPUsmith's scripts with the build's variables, and has it report in the build folder.
Step scriptStep(const Step::Script &script, const Text &stage, const Text &title,
                const Configuration &configuration);

/// The same, in the stage and the phase of \a like, and under its conditions.
Step scriptStepLike(const Step &like, const Text &title, const Step::Script &script,
                    const Configuration &configuration);

/// A portable plan's folders are relative, which will not do where a tool changes its own.
QString wholePath(const QString &path);

/// Where the lists of what was installed into the prefix are kept, and the copies of files that were not
/// ours.
QString manifestFolder(const Configuration &configuration);

} // namespace gpusmith
