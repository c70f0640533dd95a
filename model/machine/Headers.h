#pragma once

#include "model/system/Host.h"

namespace gpusmith {

/// Whether a header such as "vulkan/vulkan.h" is where a compiler or CMake would look: in the system's
/// folders, in those that the environment names, or under \a prefixes.
bool hasHeader(const Host &host, const QString &header, const QStringList &prefixes = {});

} // namespace gpusmith
