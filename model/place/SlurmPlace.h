#pragma once

#include "model/place/Place.h"

namespace gpusmith {

/// A job on a node of the cluster.
std::unique_ptr<const Place> slurmPlace(const Site &site);

bool isOnLoginNode(const Machine &machine);

/// For a job that is exported on a login node, and must not be built for that node's processor, GPU or
/// compilers. Nothing if \a inputs are right as they are.
std::optional<Inputs> forComputeNode(Inputs inputs);

} // namespace gpusmith
