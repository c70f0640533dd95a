#pragma once

#include "model/recipe/Facts.h"

#include <QVersionNumber>

namespace gpusmith {

class DataTable;

/// A recipe's "when": true if all of its clauses are.
struct Condition
{
    struct Clause
    {
        QString fact;
        QStringList anyOf; ///< Empty for a version range.
        bool negated = false;
        QVersionNumber from;
        QVersionNumber below;
    };

    QList<Clause> clauses;

    /// Rejects a clause that could never hold.
    static Condition read(const DataTable &table, const FactTypes &facts);
    bool holds(const Facts &facts) const;
};

} // namespace gpusmith
