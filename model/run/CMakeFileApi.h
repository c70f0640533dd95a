#pragma once

#include "model/recipe/Recipe.h"
#include "model/system/Host.h"

namespace gpusmith {

/// The options in the reply to our "cache-v2" query, the project's own before CMake's.
/// Each default is the value that the cache had.
Result<QList<Option>> readCacheOptions(const Host &host, const QString &buildFolder);

} // namespace gpusmith
