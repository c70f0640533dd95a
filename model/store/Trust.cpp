#include "model/store/Trust.h"

#include "model/core/TextFile.h"
#include "model/system/Folders.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace gpusmith {
namespace {

QString markOf(const QString &path)
{
    const QByteArray content = readTextFile(path).value_or(QString()).toUtf8();
    return dataFolder() + "/trusted/"
           + QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
}

} // namespace

bool isTrusted(const QString &path)
{
    return path.startsWith(resourcePath({})) || QFileInfo(path).path() == userRecipeFolder()
           || QFileInfo::exists(markOf(path));
}

Result<void> trust(const QString &path)
{
    return writeTextFile(markOf(path), path + u'\n');
}

} // namespace gpusmith
