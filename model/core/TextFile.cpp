#include "model/core/TextFile.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace gpusmith {

Result<QString> readTextFile(const QString &path)
{
    constexpr qint64 mostBytes = qint64(1) << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return failure(Text::tr("There is no file %1.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        return failure(Text::tr("%1 cannot be read: %2").arg(path, file.errorString()));
    if (file.size() > mostBytes)
        return failure(Text::tr("%1 is larger than 1 MiB, the limit for a file of this kind.").arg(path));

    const QByteArray bytes = file.readAll();
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return failure(Text::tr("%1 is not UTF-8 or UTF-16 text. Save it as UTF-8.").arg(path));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

Result<void> writeTextFile(const QString &path, const QString &content)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content.toUtf8()) < 0 || !file.commit())
        return failure(Text::tr("%1 cannot be written: %2").arg(path, file.errorString()));
    return {};
}

QString resourcePath(const QString &name)
{
    return ":/gpusmith/" + name;
}

} // namespace gpusmith
