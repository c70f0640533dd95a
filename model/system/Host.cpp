#include "model/system/Host.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpusmith {

QStringList Host::pathFolders() const
{
    return variable("PATH").value_or(defaultPath).split(u':', Qt::SkipEmptyParts);
}

QString Host::findProgram(const QString &name, const QStringList &otherFolders) const
{
    for (const QString &folder : pathFolders() + otherFolders) {
        const QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(name));
        if (stat(path).isExecutable)
            return path;
    }
    return {};
}

QStringList Host::glob(const QString &pattern) const
{
    const qsizetype star = pattern.indexOf(u'*');
    if (star < 0)
        return exists(pattern) ? QStringList{pattern} : QStringList{};

    const QString folder = pattern.first(pattern.lastIndexOf(u'/', star) + 1);
    const QString part = pattern.sliced(folder.size()).section(u'/', 0, 0);
    const QString rest = pattern.sliced(folder.size() + part.size());

    QStringList names = list(folder).filter(QRegularExpression::fromWildcard(part, Qt::CaseSensitive));
    names.removeIf([](const QString &name) { return name.contains(u'*'); });
    // Shorter first, so that node 10 follows node 9.
    std::ranges::sort(names, {}, [](const QString &name) { return std::pair(name.size(), name); });

    QStringList matches;
    for (const QString &name : std::as_const(names))
        matches += glob(folder + name + rest);
    return matches;
}

QString Host::closestExisting(const QString &path) const
{
    QString candidate = path;
    while (!exists(candidate) && candidate != QFileInfo(candidate).path())
        candidate = QFileInfo(candidate).path();
    return candidate;
}

} // namespace gpusmith
