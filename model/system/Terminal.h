#pragma once

#include <QString>

#include <cstdio>
#include <optional>

namespace gpusmith {

/// The width of the terminal on standard error, if there is one that can redraw a line.
std::optional<int> terminalColumns();

bool wantsColour(std::FILE *stream);

/// The columns that a terminal gives this text: two for each Japanese character.
qsizetype columnsOf(const QString &text);

} // namespace gpusmith
