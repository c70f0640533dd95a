#pragma once

#include "model/core/Text.h"
#include "model/system/LocalHost.h"

#include <QStringDecoder>

namespace gpusmith {

/// A small text file as any editor saves it: UTF-8, UTF-16 or UTF-32, with any line ends.
Result<QString> readTextFile(const QString &path);

Result<QString> readStandardInput();

/// Replaces the file in one step, so that a failure leaves the old one. Makes missing folders.
Result<void> writeTextFile(const QString &path, const QString &content, const Host &host = LocalHost());

/// A file from resources/, built into the program.
QString resourcePath(const QString &name);

/// For a file that begins with \a start: UTF-8, unless it begins as UTF-16 or UTF-32 do.
QStringDecoder decoderFor(QByteArrayView start);

} // namespace gpusmith
