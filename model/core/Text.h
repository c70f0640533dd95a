#pragma once

#include <QString>

#include <expected>
#include <vector>

namespace gpusmith {

/// Words for people: English source plus arguments, translated only when shown.
class Text
{
public:
    /// Named so that lupdate extracts the string.
    static Text tr(const char *source) { return fromData(QString::fromUtf8(source)); }
    /// A string from a data file, which translations/extract.py collects.
    static Text fromData(const QString &source);
    /// A name, a path or a tool's own words: never translated, and "%1" in it means nothing.
    static Text verbatim(const QString &words);

    /// Fills %1 to %9 with strings, numbers or other texts.
    template<typename... Arguments>
    [[nodiscard]] Text arg(const Arguments &...arguments) const
    {
        Text filled = *this;
        (filled.append(arguments), ...);
        return filled;
    }

    bool isEmpty() const { return m_source.isEmpty(); }
    QString toString() const { return render(true); }
    /// For JSON, logs and scripts, which are never translated.
    QString english() const { return render(false); }

    bool operator==(const Text &other) const;

private:
    void append(const Text &argument);
    void append(const QString &argument);
    void append(qint64 argument);
    QString render(bool translate) const;

    QString m_source;
    std::vector<Text> m_arguments;
    bool m_verbatim = true;
};

/// A value, or one message that names what is wrong.
template<typename Value>
using Result = std::expected<Value, Text>;

inline std::unexpected<Text> failure(Text message)
{
    return std::unexpected(std::move(message));
}

} // namespace gpusmith
