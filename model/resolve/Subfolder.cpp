#include "model/resolve/Subfolder.h"

#include "model/core/TextValues.h"

#include <QDir>

namespace gpusmith {

QString likeliestSubfolder(QStringList folders, Backend backend)
{
    if (folders.size() == 1)
        return folders.first();
    for (const QString &word : backendWords(backend)) {
        const qsizetype exact = folders.indexOf(word, 0, Qt::CaseInsensitive);
        if (exact >= 0)
            return folders[exact];
    }
    folders.removeIf([&](const QString &folder) {
        return std::ranges::none_of(
            wordsIn(folder), [&](const QString &word) { return backendWords(backend).contains(word); });
    });
    return folders.size() == 1 ? folders.first() : QString();
}

QString pinnedSubfolder(const Choices &choices)
{
    const QString clean = QDir::cleanPath(choices.subfolder.trimmed());
    return clean == "." ? QString() : clean;
}

Result<void> chooseProjectFolder(Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const QStringList &projects = inputs.checkout.subprojects;
    QString subfolder = pinnedSubfolder(inputs.choices);
    Text reason = asChosen();
    if (subfolder.startsWith(u'/') || subfolder.section(u'/', 0, 0) == "..")
        return failure(Text::tr("The subfolder %1 is not inside the sources.").arg(subfolder));
    if (!subfolder.isEmpty() && !inputs.recipe.url.isEmpty())
        return failure(Text::tr("%1 is always built from the top of its sources.").arg(inputs.recipe.name));

    if (subfolder.isEmpty() && !projects.isEmpty()) {
        if (!inputs.checkout.otherBuildFile.isEmpty())
            return failure(
                Text::tr(
                    "The project is built with its %1, which this recipe does not use. To build a part of it instead, choose a subfolder (--subdir): %2")
                    .arg(inputs.checkout.otherBuildFile, summarise(projects)));
        subfolder = likeliestSubfolder(projects, configuration.target.backends.first());
        if (subfolder.isEmpty())
            return failure(
                Text::tr("The sources hold several projects. Choose one as the subfolder (--subdir): %1")
                    .arg(summarise(projects)));

        reason = projects.size() == 1 ? Text::tr("The only project in the sources.")
                                      : Text::tr("The one project that is named after the back end.");
    }
    configuration.projectFolder = inputs.checkout.folder;
    if (!subfolder.isEmpty()) {
        configuration.projectFolder += u'/' + subfolder;
        configuration.explain("subdir", subfolder, reason);
    }
    return {};
}

} // namespace gpusmith
