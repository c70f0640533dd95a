#pragma once

#include "model/plan/Plan.h"

#include <stop_token>

namespace gpusmith {

class Host;

/// Whether its guards let it run now. Blocks.
bool isDue(const Step &step, const Host &host, const std::stop_token &stop);

/// As \a host is to run it.
Command commandOf(const Step &step, const Host &host);

} // namespace gpusmith
