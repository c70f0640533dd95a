#include "model/source/Features.h"

#include <QRegularExpression>

namespace gpusmith {
namespace {

bool isOlder(const QString &ref, const QString &tag)
{
    static const QRegularExpression series(R"(^([a-z]*)(\d+(?:\.\d+)*)(?:$|[-.]|rc))");
    const auto left = series.match(ref);
    const auto right = series.match(tag);
    return left.hasMatch() && right.hasMatch() && left.captured(1) == right.captured(1)
           && QVersionNumber::fromString(left.captured(2)) < QVersionNumber::fromString(right.captured(2));
}

} // namespace

QSet<QString> featuresInFolder(const QList<Feature> &features, const Host &host, const QString &folder)
{
    QSet<QString> present;
    for (const Feature &feature : features) {
        const QString path = folder + u'/' + feature.file;
        if (host.exists(path)
            && host.read(path).contains(
                QRegularExpression(feature.pattern, QRegularExpression::MultilineOption)))
            present.insert(feature.name);
    }
    return present;
}

QSet<QString> featuresOfVersion(const QList<Feature> &features, const QString &ref)
{
    QSet<QString> present;
    for (const Feature &feature : features) {
        if (!isOlder(ref, feature.since) && (feature.until.isEmpty() || isOlder(ref, feature.until)))
            present.insert(feature.name);
    }
    return present;
}

} // namespace gpusmith
