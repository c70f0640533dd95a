#include "model/log/FirstError.h"

#include "model/log/LineReader.h"
#include "model/log/LogLine.h"

namespace gpusmith {

Finding firstError(const QString &logPath, qint64 offset)
{
    constexpr qsizetype mostLines = 6;
    constexpr qsizetype longestLine = 600;

    QStringList quoted;
    qint64 number = 0;
    qint64 errorLine = 0;
    qint64 lastLine = 0;
    readLines(logPath, 0, [&](const RawLine &line) {
        ++number;
        if (line.end <= offset)
            return true;
        const QString text = displayText(line.bytes).left(longestLine);
        if (errorLine > 0) {
            // Compilers, CMake and git all indent the rest of a message.
            const bool continues = text.isEmpty() || text.front().isSpace();
            if (continues && !text.trimmed().isEmpty())
                quoted.append(text);
            return continues && quoted.size() < mostLines;
        }
        if (classify(line.bytes) == LineKind::Error) {
            errorLine = number;
            quoted = {text};
        } else if (!text.trimmed().isEmpty()) {
            lastLine = number;
            quoted = quoted.last(std::min(quoted.size(), mostLines - 1)) << text;
        }
        return true;
    });
    return {.cause = "unknown", .evidence = quoted.join(u'\n'), .line = errorLine > 0 ? errorLine : lastLine};
}

} // namespace gpusmith
