#include "model/machine/Probe.h"

#include <QRegularExpression>

namespace gpusmith {

Finding probeFailure(const QString &program, const ProcessResult &result)
{
    constexpr qsizetype longestEvidence = 200;
    static const QRegularExpression unprintable(R"(\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\x{fffd}])");

    Text message = Text::tr("%1 gave an answer that GPUsmith cannot read.");
    if (result.end == ProcessResult::End::TimedOut)
        message = Text::tr("%1 did not answer in time.");
    else if (result.end == ProcessResult::End::NotStarted)
        message = Text::tr("%1 could not be started.");
    else if (result.end != ProcessResult::End::Flooded && !result.succeeded())
        message = Text::tr("%1 failed.");
    const QString firstLine =
        (result.output + result.errors).trimmed().left(longestEvidence).section(u'\n', 0, 0);
    return {.cause = "probe-failed",
            .severity = Severity::Warning,
            .message = message.arg(program),
            .evidence = QString(firstLine).remove(unprintable)};
}

} // namespace gpusmith
