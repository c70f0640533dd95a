#pragma once

#include "model/configuration/Configuration.h"
#include "model/plan/Plan.h"

namespace gpusmith {

class Host;

/// Whether configuring is the first thing that the recipe does, and can be done and looked at from here.
bool canRehearse(const Configuration &configuration);
/// The same, if the sources were here.
bool couldRehearse(const Configuration &configuration);
/// Only a recipe for any project leaves the options for the GPU open.
bool canSearch(const Configuration &configuration);

/// The first steps of the build, up to the end of its configure. None if it builds in its own tree.
Steps stepsToConfigure(const Configuration &configuration, const Plan &plan);
/// The same for a rehearsal that no build need follow. None if they would disturb what is in the build
/// folder. Blocks.
Steps stepsToRehearse(const Host &host, const Configuration &configuration, const Plan &plan);

} // namespace gpusmith
