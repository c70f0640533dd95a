#include "model/core/DataTable.h"

#include "model/core/TextFile.h"
#include "model/core/TextValues.h"

#include <toml++/toml.h>

#include <sstream>

namespace gpusmith {
struct TomlDocument
{
    QString path;
    toml::table root;
    std::optional<Text> mistake;
};

namespace {

std::optional<QString> scalar(const toml::node &node)
{
    if (const auto *string = node.as_string())
        return QString::fromStdString(string->get());
    if (const auto *number = node.as_integer())
        return QString::number(number->get());
    if (const auto *boolean = node.as_boolean())
        return switchValue(boolean->get());
    return std::nullopt;
}

} // namespace

struct DataTable::Data
{
    std::shared_ptr<TomlDocument> document;
    const toml::table *table = nullptr; ///< Null for a table that the file leaves out.

    const toml::node *find(const QString &key) const
    {
        return table ? table->get(key.toStdString()) : nullptr;
    }
};

DataTable::DataTable(Data data)
    : m_data(std::make_shared<const Data>(std::move(data)))
{}

Result<DataTable> DataTable::open(const QString &path)
{
    return readTextFile(path).and_then([&](const QString &content) { return parse(content, path); });
}

Result<DataTable> DataTable::parse(const QString &content, const QString &path)
{
    try {
        auto document = std::make_shared<TomlDocument>(path, toml::parse(content.toStdString()));
        return DataTable({document, &document->root});
    } catch (const toml::parse_error &error) {
        return failure(Text::tr("%1, line %2: this is not valid TOML. %3")
                           .arg(path, error.source().begin.line, QString::fromUtf8(error.what())));
    }
}

DataTable DataTable::builtIn(const QString &name)
{
    return open(resourcePath("tables/" + name + ".toml")).value();
}

void DataTable::allowOnly(const QStringList &known) const
{
    for (const QString &key : keys()) {
        if (!known.contains(key))
            reject(key, withSuggestion(Text::tr("There is no such key."), key, known));
    }
}

void DataTable::require(const QStringList &needed) const
{
    for (const QString &key : needed) {
        if (!has(key))
            reject(key, Text::tr("This key is missing."));
    }
}

void DataTable::reject(const QString &key, const Text &why) const
{
    TomlDocument &document = *m_data->document;
    if (document.mistake)
        return;
    const toml::node *place = has(key) ? m_data->find(key) : m_data->table;
    const qint64 line = place ? place->source().begin.line : 1;
    document.mistake = Text::tr("%1, line %2, key “%3”: %4").arg(document.path, line, key, why);
}

Result<void> DataTable::status() const
{
    if (const auto &mistake = m_data->document->mistake)
        return failure(*mistake);
    return {};
}

QStringList DataTable::keys() const
{
    if (!m_data->table)
        return {};
    std::vector<const toml::key *> ordered;
    for (const auto &entry : *m_data->table)
        ordered.push_back(&entry.first);
    std::ranges::sort(ordered,
                      [](auto *left, auto *right) { return left->source().begin < right->source().begin; });
    QStringList names;
    for (const toml::key *key : ordered)
        names.append(QString::fromUtf8(key->str()));
    return names;
}

bool DataTable::has(const QString &key) const
{
    return m_data->find(key) != nullptr;
}

bool DataTable::hasTable(const QString &key) const
{
    return has(key) && m_data->find(key)->is_table();
}

QString DataTable::string(const QString &key, const QString &fallback) const
{
    if (!has(key))
        return fallback;
    const std::optional<QString> value = scalar(*m_data->find(key));
    if (!value)
        reject(key, Text::tr("Expected text in quotes."));
    return value.value_or(fallback);
}

QStringList DataTable::strings(const QString &key, const QStringList &fallback) const
{
    if (!has(key))
        return fallback;
    const toml::array *array = m_data->find(key)->as_array();
    if (!array)
        return {string(key)};
    QStringList values;
    for (const toml::node &item : *array) {
        if (const std::optional<QString> value = scalar(item))
            values.append(*value);
        else
            reject(key, Text::tr("Expected a list of texts in quotes."));
    }
    return values;
}

Text DataTable::text(const QString &key, const Text &fallback) const
{
    return has(key) ? Text::fromData(string(key)) : fallback;
}

qint64 DataTable::integer(const QString &key, qint64 fallback) const
{
    if (!has(key))
        return fallback;
    bool isNumber = false;
    const qint64 value = string(key).toLongLong(&isNumber);
    if (!isNumber)
        reject(key, Text::tr("Expected a whole number."));
    return value;
}

bool DataTable::boolean(const QString &key, bool fallback) const
{
    const std::optional<bool> value = has(key) ? parseSwitch(string(key)) : fallback;
    if (!value)
        reject(key, Text::tr("Expected true or false."));
    return value.value_or(fallback);
}

qsizetype DataTable::positionAmong(const QString &key, const QStringList &words) const
{
    const qsizetype position = has(key) ? words.indexOf(string(key).trimmed().toLower()) : 0;
    if (position < 0)
        reject(key, Text::tr("Expected one of: %1.").arg(words.join(", ")));
    return std::max<qsizetype>(position, 0);
}

DataTable DataTable::table(const QString &key) const
{
    if (has(key) && !hasTable(key))
        reject(key, Text::tr("Expected a table."));
    return DataTable({m_data->document, hasTable(key) ? m_data->find(key)->as_table() : nullptr});
}

QList<DataTable> DataTable::tables(const QString &key) const
{
    if (!has(key))
        return {};
    if (!m_data->find(key)->is_array_of_tables()) {
        reject(key, Text::tr("Expected sections written as [[%1]].").arg(key));
        return {};
    }
    QList<DataTable> items;
    for (const toml::node &item : *m_data->find(key)->as_array())
        items.append(DataTable({m_data->document, item.as_table()}));
    return items;
}

QString tomlString(const QString &text)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value(text.toStdString()),
                                   toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

} // namespace gpusmith
