#pragma once

#include "model/place/Place.h"

namespace gpusmith {

/// \a outer as the site's machine file describes it. That must be a job, for a build to run there.
std::unique_ptr<const Place> describedPlace(const Site &site, std::unique_ptr<const Place> outer);

} // namespace gpusmith
