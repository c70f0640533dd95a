#pragma once

#include <QStringList>

class QWidget;

namespace gpusmith::test {

/// What in a window is clipped, has no name for a screen reader, is too faint to read, or is out of the
/// keyboard's reach.
QStringList flawsOf(QWidget &window);

} // namespace gpusmith::test
