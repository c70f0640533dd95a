#pragma once

#include "model/core/Text.h"

#include <QStringList>

#include <array>
#include <memory>

namespace gpusmith {

/// A table of a TOML file, read strictly. The file remembers its first mistake, with line and key, and
/// reading goes on with empty values, so a reader is a plain list of fields and one look at status().
class DataTable
{
public:
    static Result<DataTable> open(const QString &path);
    /// \a path is only what messages call it.
    static Result<DataTable> parse(const QString &content, const QString &path);
    /// One of resources/tables, which the tests know to be sound.
    static DataTable builtIn(const QString &name);

    /// Any other key is a mistake.
    void allowOnly(const QStringList &known) const;
    void require(const QStringList &needed) const;
    void reject(const QString &key, const Text &why) const;
    Result<void> status() const;

    /// In the order of the file.
    QStringList keys() const;
    bool has(const QString &key) const;
    bool hasTable(const QString &key) const;

    /// A string, a number, or a boolean as ON or OFF.
    QString string(const QString &key, const QString &fallback = {}) const;
    /// An array of what string() takes, or a single one.
    QStringList strings(const QString &key, const QStringList &fallback = {}) const;
    Text text(const QString &key, const Text &fallback = {}) const;
    qint64 integer(const QString &key, qint64 fallback = 0) const;
    bool boolean(const QString &key, bool fallback = false) const;
    /// What the key's word stands for; the first of them if the key is absent.
    template<typename Value>
    Value oneOf(const QString &key, const QList<std::pair<QString, Value>> &meanings) const
    {
        QStringList words;
        for (const auto &meaning : meanings)
            words << meaning.first;
        return meanings.at(positionAmong(key, words)).second;
    }
    /// The same, where \a idOf gives the word for each of the \a values.
    template<typename Value, std::size_t count>
    Value oneOf(const QString &key, const std::array<Value, count> &values, QString (*idOf)(Value)) const
    {
        QStringList words;
        for (const Value value : values)
            words << idOf(value);
        return values.at(positionAmong(key, words));
    }
    DataTable table(const QString &key) const;
    QList<DataTable> tables(const QString &key) const;

private:
    struct Data;
    explicit DataTable(Data data);
    qsizetype positionAmong(const QString &key, const QStringList &words) const;

    std::shared_ptr<const Data> m_data; // Keeps toml++, a large header, out of every other file.
};

/// In quotes, on one line.
QString tomlString(const QString &text);

} // namespace gpusmith
