#pragma once

#include "model/machine/Machine.h"

namespace gpusmith {

/// The commands that install a piece of resources/tables/packages.toml: with this system's package manager,
/// and without root.
QList<Fix> installFixes(const QString &piece, const Platform &platform);

} // namespace gpusmith
