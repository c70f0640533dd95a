#pragma once

#include <QString>

namespace gpusmith {

/// The first capture of \a pattern in \a text, in which ^ and $ match at every line.
QString capture(const QString &text, const QString &pattern);

} // namespace gpusmith
