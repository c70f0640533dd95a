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

    static Condition read(const DataTable &table, const QStringList &knownFacts);
    bool holds(const Facts &facts) const;
};

} // namespace gpusmith
