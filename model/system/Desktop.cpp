#include "model/system/Desktop.h"

#include <QProcess>

namespace gpusmith {

std::unique_ptr<Channel> keepAwake(const QString &why)
{
    // "cat" ends when its input does, so the hold goes with GPUsmith however that ends.
#ifdef Q_OS_MACOS
    return std::make_unique<Channel>(Command{{"caffeinate", "-i", "cat"}});
#else
    return std::make_unique<Channel>(
        Command{{"systemd-inhibit", "--what=sleep", "--who=GPUsmith", "--why=" + why, "cat"}});
#endif
}

void notifyDesktop(const QString &title, const QString &text)
{
    QProcess::startDetached("notify-send", {"--app-name=GPUsmith", "--icon=gpusmith", "--", title,
                                            text.toHtmlEscaped().replace(u'\\', R"(\\)")});
}

} // namespace gpusmith
