#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

/// Pure: what is shown, what runs and what is exported all come from here.
Plan makePlan(const Configuration &configuration);

/// The same, for a run that watches its memory: only the job counts differ, and no compile command does.
Plan makePacedPlan(Configuration configuration);

/// The recipe's own checks. They are no part of the plan.
Steps probeSteps(const Configuration &configuration);

} // namespace gpusmith
