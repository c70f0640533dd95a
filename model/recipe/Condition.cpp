#include "model/recipe/Condition.h"

#include "model/core/Backend.h"
#include "model/core/DataTable.h"
#include "model/core/TextValues.h"

#include <algorithm>

namespace gpusmith {
namespace {

/// The value as the fact spells it. The empty one stands for a fact that has none.
Result<QString> factValue(const QString &typed, const FactType &type)
{
    if (typed.isEmpty())
        return typed;
    if (type.kind == FactType::Kind::Switch) {
        if (const std::optional<bool> on = parseSwitch(typed))
            return switchValue(*on);
        return failure(Text::tr("Expected true or false."));
    }
    if (type.kind == FactType::Kind::Backend)
        return parseBackends({typed}).transform(
            [](const QList<Backend> &one) { return backendId(one.first()); });
    if (type.kind == FactType::Kind::Choice && !type.choices.contains(typed, Qt::CaseInsensitive))
        return failure(Text::tr("Expected one of: %1.").arg(type.choices.join(", ")));
    return typed;
}

Condition::Clause readRange(const DataTable &range, const FactType &type)
{
    const auto bound = [&](const QString &key) {
        const QVersionNumber version = QVersionNumber::fromString(range.string(key));
        const bool isWordy = type.kind == FactType::Kind::Switch || type.kind == FactType::Kind::Backend
                             || std::ranges::any_of(type.choices, [](const QString &choice) {
                                    return QVersionNumber::fromString(choice).isNull();
                                });
        if (range.has(key) && isWordy)
            range.reject(key, Text::tr("This fact is not a version."));
        if (range.has(key) && version.isNull())
            range.reject(key, Text::tr("Expected a version, such as \"12.4\"."));
        return version;
    };
    const Condition::Clause clause{.from = bound("from"), .below = bound("below")};
    if (!clause.below.isNull() && clause.below <= clause.from)
        range.reject("below", Text::tr("No version is in this range."));
    return clause;
}

Condition::Clause readClause(const DataTable &table, const QString &key, const FactType &type)
{
    const bool isTable = table.hasTable(key);
    if (isTable && !table.table(key).has("not")) {
        table.table(key).allowOnly({"not", "from", "below"});
        return readRange(table.table(key), type);
    }
    if (isTable && table.table(key).keys().size() > 1)
        table.reject(key, Text::tr("“not” cannot be combined with another test."));

    Condition::Clause clause{.negated = isTable};
    for (const QString &typed : isTable ? table.table(key).strings("not") : table.strings(key)) {
        const Result<QString> value = factValue(typed, type);
        if (!value)
            table.reject(key, value.error());
        clause.anyOf << value.value_or(typed);
    }
    if (clause.anyOf.isEmpty())
        table.reject(key, Text::tr("The list is empty."));
    return clause;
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

Condition Condition::read(const DataTable &table, const FactTypes &facts)
{
    Condition condition;
    const auto add = [&](const DataTable &holder, const QString &key, const QString &fact) {
        if (!facts.contains(fact))
            holder.reject(key, withSuggestion(Text::tr("There is no such fact."), fact, facts.keys()));
        condition.clauses.append(readClause(holder, key, facts.value(fact)));
        condition.clauses.last().fact = fact;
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
