#pragma once

#include "model/configuration/Costs.h"

namespace gpusmith {

/// What a paced build may take.
struct PacingLimits
{
    int jobs = 1;
    qint64 mostMib = 0;   ///< The user's ceiling; 0 for all that is available.
    qint64 mibPerJob = 0; ///< The recipe's figure for its heaviest steps.
    BuildCosts costs;
};

/// What it takes at one moment.
struct Load
{
    qint64 usedMib = 0;
    qint64 budgetMib = 0;
    int running = 0;
    std::optional<std::pair<double, double>> secondsLeft; ///< The least and the most.
};

/// When one of its compiles or links ran, in seconds from the start of the first.
struct TimedStep
{
    QString name;
    double start = 0;
    double end = 0;
    StepCost cost;
};

} // namespace gpusmith
