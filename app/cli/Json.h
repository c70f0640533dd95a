#pragma once

#include "model/configuration/Configuration.h"
#include "model/import/Import.h"
#include "model/log/Diagnosis.h"
#include "model/recipe/Recipe.h"
#include "model/run/Outcome.h"
#include "model/store/History.h"

#include <QJsonArray>
#include <QJsonObject>

// What --json prints. Scripts rely on these keys: add to them, and rename none.

namespace gpusmith::cli {

QJsonObject toJson(const Finding &finding);
QJsonObject toJson(const Decision &decision);
QJsonObject toJson(const Problem &problem);
QJsonObject toJson(const BuildRecord &record);
QJsonObject toJson(const Recipe &recipe);
QJsonObject toJson(const Option &option);
QJsonObject toJson(const Preset &preset);
QJsonObject toJson(const Imported::Ignored &ignored);
QJsonObject toJson(const Imported &imported);
QJsonObject toJson(const Outcome::Speed &speed);
QJsonObject toJson(const Outcome &outcome);

template<typename Item>
QJsonArray toJson(const QList<Item> &items)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(toJson(item));
    return array;
}

} // namespace gpusmith::cli
