#include "model/service/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gpusmith {

QList<Language> languages()
{
    return {{"en", "English"}, {"fr", "Français"}, {"it", "Italiano"}, {"ja", "日本語"}};
}

void useLanguage(const QString &code)
{
    QString chosen = code;
    for (const QString &preferred : QLocale::system().uiLanguages()) {
        if (const QString language = preferred.section(u'-', 0, 0);
            chosen.isEmpty() && std::ranges::contains(languages(), language, &Language::code))
            chosen = language;
    }
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
    for (const QString &file :
         QStringList{":/gpusmith/translations/gpusmith_" + chosen,
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen}) {
        if (auto *translator = new QTranslator(QCoreApplication::instance()); translator->load(file + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace gpusmith
