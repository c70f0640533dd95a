#include "model/log/UnusedVariables.h"

#include "model/log/LineReader.h"
#include "model/log/LogLine.h"

namespace gpusmith {

QStringList unusedCMakeVariables(const QString &logPath, qint64 offset)
{
    QStringList names;
    bool inList = false;
    readLines(logPath, offset, [&](const RawLine &line) {
        const QString text = displayText(line.bytes);
        if (inList && text.startsWith("    "))
            names.append(text.trimmed());
        else if (!text.isEmpty())
            inList = text.contains("Manually-specified variables were not used");
        return true;
    });
    return names;
}

} // namespace gpusmith
