#include "model/system/Terminal.h"

#include <QString>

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

} // namespace gpusmith
