#pragma once

#include <QStringList>

class QWidget;

namespace gpusmith::test {

/// What in a window is clipped, has no name for a screen reader, or is too faint to read.
QStringList flawsOf(QWidget &window);

/// Goes once round the window with Tab or Backtab, and tells what that misses and where it leaves the order
/// of reading.
QStringList tabFlawsOf(QWidget &window, Qt::Key key);

} // namespace gpusmith::test
