#include "model/recipe/Condition.h"

#include "model/core/Backend.h"
#include "model/core/DataTable.h"
#include "model/core/TextValues.h"

#include <algorithm>

namespace gpusmith {
namespace {

Condition::Clause readClause(const DataTable &table, const QString &key, const QString &fact)
{
    if (!table.hasTable(key))
        return {.fact = fact, .anyOf = table.strings(key)};
    const DataTable test = table.table(key);
    test.allowOnly({"not", "from", "below"});
    return {.fact = fact,
            .anyOf = test.strings("not"),
            .negated = test.has("not"),
            .from = QVersionNumber::fromString(test.string("from")),
            .below = QVersionNumber::fromString(test.string("below"))};
}

bool clauseHolds(const Condition::Clause &clause, QStringList values)
{
    if (values.isEmpty())
        values.append(QString());
    if (clause.anyOf.isEmpty()) {
        const auto version = QVersionNumber::fromString(values.first());
        return !version.isNull() && version >= clause.from
               && (clause.below.isNull() || version < clause.below);
    }
    const auto listed = [&](const QString &value) {
        return clause.anyOf.contains(value, Qt::CaseInsensitive);
    };
    return std::ranges::any_of(values, listed) != clause.negated;
}

} // namespace

Condition Condition::read(const DataTable &table, const QStringList &knownFacts)
{
    Condition condition;
    const auto add = [&](const DataTable &holder, const QString &key, const QString &fact) {
        if (!knownFacts.contains(fact))
            holder.reject(key, withSuggestion(Text::tr("There is no such fact."), fact, knownFacts));
        Clause clause = readClause(holder, key, fact);
        if (fact == "backend") {
            const Result<QList<Backend>> backends = parseBackends(clause.anyOf);
            if (backends)
                clause.anyOf = backendIds(*backends); // The fact is "hip" where a recipe may say "rocm".
            else
                holder.reject(key, backends.error());
        }
        condition.clauses.append(clause);
    };
    for (const QString &key : table.keys()) {
        if (key != "option" && key != "feature") {
            add(table, key, key);
            continue;
        }
        const DataTable group = table.table(key);
        for (const QString &name : group.keys())
            add(group, name, key + u'.' + name);
    }
    return condition;
}

bool Condition::holds(const Facts &facts) const
{
    return std::ranges::all_of(
        clauses, [&](const Clause &clause) { return clauseHolds(clause, facts.value(clause.fact)); });
}

} // namespace gpusmith
