#include "model/core/Text.h"

#include <QCoreApplication>

namespace gpusmith {

Text Text::fromData(const QString &source)
{
    Text text = verbatim(source);
    text.m_verbatim = false;
    return text;
}

Text Text::verbatim(const QString &words)
{
    Text text;
    text.m_source = words;
    return text;
}

bool Text::operator==(const Text &other) const = default;

void Text::append(const Text &argument)
{
    m_arguments.push_back(argument);
}

void Text::append(const QString &argument)
{
    append(verbatim(argument));
}

void Text::append(qint64 argument)
{
    append(QString::number(argument));
}

QString Text::render(bool translate) const
{
    if (m_verbatim)
        return m_source;
    const QString pattern =
        translate ? QCoreApplication::translate("gpusmith::Text", m_source.toUtf8().constData()) : m_source;

    // One pass, so that a "%2" inside an argument stays as it is.
    QString rendered;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            rendered += m_arguments[number - 1].render(translate);
            ++at;
        } else {
            rendered += pattern[at];
        }
    }
    return rendered;
}

} // namespace gpusmith
