#include "model/store/Trust.h"

#include "model/core/Profile.h"
#include "model/core/Secrets.h"
#include "model/core/TextFile.h"
#include "model/recipe/Recipe.h"
#include "model/system/Folders.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace gpusmith {
namespace {

QString markOf(const Trustable &file)
{
    const QByteArray content = file.content.toUtf8();
    return dataFolder() + "/trusted/"
           + QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
}

} // namespace

bool isTrusted(const Trustable &file)
{
    return file.path.startsWith(resourcePath({})) || file.path.startsWith(userRecipeFolder() + u'/')
           || QFileInfo::exists(markOf(file));
}

Result<void> trust(const Trustable &file)
{
    return writeTextFile(markOf(file), file.path + u'\n');
}

QString whatWouldRun(const Profile &profile, const Recipe &recipe, bool withRecipe)
{
    Profile shown = profile;
    if (shown.choices.source.location.isEmpty())
        shown.choices.source.location = recipe.url;
    QString text = shown.write().section(u'\n', 1);
    // These are left out of a written profile, but would be set.
    for (const QString &name : profile.choices.environment.keys() + profile.choices.options.keys()) {
        if (isSecretName(name))
            text += name + " = ***\n";
    }
    return withRecipe ? text + "\n# " + recipe.path + u'\n' + recipe.content : text;
}

} // namespace gpusmith
