#include "model/system/Terminal.h"

#include <QString>

#include <cstdlib>
#include <cwchar>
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
    qsizetype columns = 0;
    for (const wchar_t character : text.toStdWString())
        columns += std::abs(::wcwidth(character)); // It gives -1 for a character that it does not know.
    return columns;
}

} // namespace gpusmith
