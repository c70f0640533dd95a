#include "model/system/Terminal.h"

#include <QString>

#include <algorithm>
#include <sys/ioctl.h>
#include <unistd.h>

namespace gpusmith {

std::optional<int> terminalColumns()
{
    winsize size{};
    if (qEnvironmentVariable("TERM") == "dumb" || ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0
        || size.ws_col == 0)
        return std::nullopt;
    return size.ws_col;
}

bool wantsColour(std::FILE *stream)
{
    return ::isatty(::fileno(stream)) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR")
           && qEnvironmentVariable("TERM") != "dumb";
}

qsizetype columnsOf(const QString &text)
{
    const auto isWide = [](QChar character) {
        return (character >= u'\u2e80' && character <= u'\ud7a3')
               || (character >= u'\uff01' && character <= u'\uff60');
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

} // namespace gpusmith
