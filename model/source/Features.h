#pragma once

#include "model/recipe/Recipe.h"
#include "model/system/Host.h"

#include <QSet>

namespace gpusmith {

QSet<QString> featuresInFolder(const QList<Feature> &features, const Host &host, const QString &folder);

/// The best guess without files. A branch, a commit or a tag of another series counts as the newest version.
QSet<QString> featuresOfVersion(const QList<Feature> &features, const QString &ref);

} // namespace gpusmith
