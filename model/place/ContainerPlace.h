#pragma once

#include "model/place/Place.h"

namespace gpusmith {

/// The site's image, inside \a outer.
std::unique_ptr<const Place> containerPlace(const Site &site, std::unique_ptr<const Place> outer);

} // namespace gpusmith
