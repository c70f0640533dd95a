#pragma once

#include "model/configuration/Configuration.h"

#include <functional>
#include <stop_token>

namespace gpusmith {

class Host;

struct SearchRequest
{
    Configuration configuration;
    /// If its build folder has just been configured: what that found. Otherwise a scratch folder is.
    std::optional<Findings> configured;
    bool mayChangeOptions = true;
};

struct SearchResult
{
    std::optional<OptionValues> found; ///< What the project needs, if that is not what it was given.
    Findings findings;
    bool passed = false; ///< With those options, the project compiles for the target.
};

/// Looks at whether the project would compile for the target. If not, it configures with the likeliest
/// options in scratch folders, until one does or a limit is reached. That runs the project's code. Blocks. \a
/// onTrying is called from its thread.
SearchResult searchOptions(const Host &host, const SearchRequest &request, const std::stop_token &stop,
                           const std::function<void(const Text &)> &onTrying);

} // namespace gpusmith
