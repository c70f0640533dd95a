#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

class OptionDiscovery;

/// What is wrong with the choices themselves, which is known at once. What the machine lacks waits for
/// Review.
Findings conflictsIn(const Configuration &configuration, const OptionDiscovery &discovery);

class Draft;
/// With a fix for each project, if the user must choose among several.
Findings subfolderQuestion(const Draft &draft);

} // namespace gpusmith
