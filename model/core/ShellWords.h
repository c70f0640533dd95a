#pragma once

#include "model/core/Text.h"

#include <QStringList>

namespace gpusmith {

/// One word for a POSIX shell, on one line, quoted only if it needs to be.
QString shellQuote(const QString &word);
QString shellJoin(const QStringList &words);

/// Splits typed text into words by a shell's rules for quotes and backslashes. Expands nothing.
Result<QStringList> shellSplit(const QString &text);

bool isVariableName(const QString &name);

} // namespace gpusmith
