#pragma once

#include "model/configuration/Configuration.h"

#include <functional>
#include <stop_token>

namespace gpusmith {

class Host;

struct Rehearsal
{
    std::optional<OptionValues> found; ///< What the project needs, if that is not what it was given.
    Findings findings;
};

/// Only a recipe for any project leaves the options open, and only this machine's scratch folder can be read.
bool canRehearse(const Configuration &configuration);

/// Configures the project in scratch folders, which runs its code. If that does not give code for the target,
/// it tries the likeliest options, until one does or a limit is reached. Blocks. \a onTrying is called from
/// its thread.
Rehearsal rehearse(const Host &host, const Configuration &configuration, const std::stop_token &stop,
                   const std::function<void(const Text &)> &onTrying);

} // namespace gpusmith
