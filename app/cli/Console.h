#pragma once

#include "model/core/Finding.h"

class QJsonObject;

namespace gpusmith::cli {

enum ExitCode { Done = 0, Failed = 1, BadInput = 2, Blocked = 3, Cancelled = 130 };

/// Shown as a colour on a terminal, unless NO_COLOR is set.
enum class Tone { Plain, Good, Doubtful, Bad };

// Text is written without what a terminal would take for a command.

/// The answer, on standard output.
void print(const QString &text);
void print(Tone tone, const QString &lead, const QString &rest = {});
void print(const Findings &findings);
void print(const QJsonObject &object);
/// For a file's content, which must not change.
void printVerbatim(const QString &text);

/// Progress and messages, on standard error.
void tell(const QString &text);
void tell(const Findings &findings);
/// Replaces the terminal's last line, until the next message.
void showStatusLine(const QString &text);

/// For the end of the program: an answer that was not written is no success.
ExitCode unlessOutputFailed(ExitCode code);

ExitCode reportBadInput(const Text &message, bool json);

} // namespace gpusmith::cli
