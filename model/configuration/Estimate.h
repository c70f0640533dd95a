#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// The costs of the earlier build that is most like this one, scaled to its number of architectures.
BuildCosts expectedCosts(const ProjectCosts &earlier, const Target &target);

/// Needs the configuration's costs, cores and memory.
Estimate estimate(const Configuration &configuration);

/// Time, memory and disk, in a sentence or two.
Text describe(const Estimate &estimate);
/// "About 3 min", or "10 min to 1:30 h" if the two differ much.
Text describeDuration(qint64 leastSeconds, qint64 mostSeconds);

} // namespace gpusmith
