#pragma once

#include "model/core/Text.h"

#include <QMap>
#include <QStringList>

namespace gpusmith {

/// All that is decided about a build, by name: what a recipe's conditions test and its placeholders give.
/// Most facts have one value; "backend" and the architectures may have several.
using Facts = QMap<QString, QStringList>;

/// What a condition may test a fact for.
struct FactType
{
    enum class Kind { Text, Switch, Version, Backend, Choice };

    Kind kind = Kind::Text;
    QStringList choices;
};

using FactTypes = QMap<QString, FactType>;

/// Replaces each {name} by its fact, once; several values are joined by semicolons, as CMake wants them.
Result<QString> expand(const QString &pattern, const Facts &facts);

} // namespace gpusmith
