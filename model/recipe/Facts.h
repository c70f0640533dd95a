#pragma once

#include "model/core/Text.h"

#include <QMap>
#include <QStringList>

namespace gpusmith {

/// All that is decided about a build, by name: what a recipe's conditions test and its placeholders give.
/// Most facts have one value; "backend" and the architectures may have several.
using Facts = QMap<QString, QStringList>;

/// The facts that every recipe may use, beside its own "option.NAME" and "feature.NAME".
QStringList commonFactNames();

/// Replaces each {name} by its fact, once; several values are joined by semicolons, as CMake wants them.
Result<QString> expand(const QString &pattern, const Facts &facts);

} // namespace gpusmith
