#pragma once

#include <QMap>
#include <QString>

namespace gpusmith {

/// What one compile or link took.
struct StepCost
{
    double seconds = 0;
    qint64 peakMib = 0;
};

/// By the file that the step makes, relative to the build folder.
using StepCosts = QMap<QString, StepCost>;

struct BuildCosts
{
    StepCosts steps;
    int architectures = 0;
    qint64 diskMib = 0;
    bool isWhole = false; ///< A build was seen from its first step to its last, with little from the cache.
};

/// Of a project's earlier builds on this machine, by Target::folderName().
using ProjectCosts = QMap<QString, BuildCosts>;

/// What a build from nothing is expected to take.
struct Estimate
{
    qint64 leastSeconds = 0;
    qint64 mostSeconds = 0; ///< 0 if nothing is known.
    qint64 secondsPerArchitecture = 0;
    qint64 peakMib = 0;
    qint64 diskMib = 0;
    bool isMeasured = false; ///< From this machine's earlier builds, rather than from the recipe.
};

inline bool isDeviceCode(const QString &step)
{
    return step.contains(".cu.") || step.contains(".hip.");
}

} // namespace gpusmith
