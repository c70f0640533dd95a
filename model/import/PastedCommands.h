#pragma once

#include <QStringList>

namespace gpusmith {

/// The words of each line of a text, or of each command where a line holds several, without prompts and
/// comments. Prose comes out as words too; it is for the caller to know a command. Nothing is expanded or
/// run.
QList<QStringList> pastedCommands(QString text);

} // namespace gpusmith
