#pragma once

#include <QtTypes>

#include <chrono>

namespace gpusmith {

/// Ends a session leader and all that it started: SIGTERM first, so that build tools remove half-written
/// files, then SIGKILL for whatever is left after \a grace.
void endProcessTree(qint64 leader, std::chrono::milliseconds grace);

} // namespace gpusmith
