#pragma once

#include <QList>
#include <QString>

namespace gpusmith {

struct Language
{
    QString code;
    QString name; ///< In that language.
};

QList<Language> languages();
/// Translates what is shown from now on. An empty \a code means the system's language.
void useLanguage(const QString &code);

} // namespace gpusmith
