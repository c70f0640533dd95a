#pragma once

#include <optional>

namespace gpusmith {

/// The width of the terminal on standard error, if there is one that can redraw a line.
std::optional<int> terminalColumns();

} // namespace gpusmith
