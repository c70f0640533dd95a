#include "model/core/Capture.h"

#include <QRegularExpression>

namespace gpusmith {

QString capture(const QString &text, const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1).trimmed();
}

} // namespace gpusmith
