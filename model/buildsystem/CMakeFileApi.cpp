#include "model/buildsystem/CMake.h"
#include "model/core/TextValues.h"
#include "model/system/Host.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpusmith {
namespace {

QString property(const QJsonObject &entry, const QString &name)
{
    for (const auto &each : entry.value("properties").toArray()) {
        if (each.toObject().value("name") == name)
            return each.toObject().value("value").toString();
    }
    return {};
}

Option optionOf(const QJsonObject &entry)
{
    const QString type = entry.value("type").toString();
    Option option{.name = entry.value("name").toString(),
                  .type = type.endsWith("PATH") ? Option::Type::Path : Option::Type::String,
                  .defaultValue = entry.value("value").toString(),
                  .choices = property(entry, "STRINGS").split(u';', Qt::SkipEmptyParts),
                  .help = Text::verbatim(property(entry, "HELPSTRING").simplified())};
    option.title = Text::verbatim(option.name);
    if (type == "BOOL") {
        option.type = Option::Type::Bool;
        option.defaultValue = switchValue(parseSwitch(option.defaultValue).value_or(false));
    } else if (!option.choices.isEmpty()) {
        option.type = Option::Type::Choice;
    }
    return option;
}

} // namespace

/// From the reply to our "cache-v2" query. The project's own come before CMake's.
Result<QList<Option>> CMake::readOptions(const Host &host, const QString &scratchFolder) const
{
    const QString replies = scratchFolder + "/.cmake/api/v1/reply/";
    const auto read = [&](const QString &file) {
        return QJsonDocument::fromJson(host.read(replies + file).toUtf8());
    };

    QStringList indexes = host.list(replies);
    indexes.removeIf([](const QString &name) { return !name.startsWith("index-"); });
    indexes.sort();
    const QJsonDocument index = read(indexes.value(indexes.size() - 1));
    const QJsonValue entries =
        read(index["reply"]["client-gpusmith"]["cache-v2"]["jsonFile"].toString())["entries"];
    if (!entries.isArray())
        return failure(Text::tr("CMake did not list the project's options. That needs CMake 3.14 or later."));

    QList<Option> options;
    for (const auto &each : entries.toArray()) {
        const QJsonObject entry = each.toObject();
        if (!QStringList{"INTERNAL", "STATIC", "UNINITIALIZED"}.contains(entry.value("type").toString()))
            options.append(optionOf(entry));
    }
    std::ranges::stable_sort(options, {}, [](const Option &option) {
        return std::pair(option.name.startsWith("CMAKE_"), option.type == Option::Type::Path);
    });
    return options;
}

} // namespace gpusmith
