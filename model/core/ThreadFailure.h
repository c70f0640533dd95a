#pragma once

namespace gpusmith {

/// Qt only logs that it could not start a thread, and the work for it would be awaited for ever.
void exitIfNoThreadStarts();

} // namespace gpusmith
