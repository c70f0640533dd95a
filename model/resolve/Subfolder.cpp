#include "model/resolve/Subfolder.h"

#include "model/core/TextValues.h"

#include <QDir>

namespace gpusmith {

namespace {

QStringList namedAfter(Backend backend, QStringList folders)
{
    folders.removeIf([&](const QString &folder) {
        return std::ranges::none_of(
            wordsIn(folder), [&](const QString &word) { return backendWords(backend).contains(word); });
    });
    return folders;
}

} // namespace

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
                    "The project is built with its %1, for which there is no recipe. To build a part of it instead, choose a subfolder (--subdir): %2")
                    .arg(inputs.checkout.otherBuildFile, summarise(projects)));
        const QStringList fitting =
            projects.size() == 1 ? projects : namedAfter(configuration.target.backends.first(), projects);
        if (fitting.size() != 1)
            return failure(
                Text::tr("The sources hold several projects. Choose one as the subfolder (--subdir): %1")
                    .arg(summarise(projects)));
        subfolder = fitting.first();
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
