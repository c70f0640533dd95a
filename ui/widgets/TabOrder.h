#pragma once

#include <QList>

class QWidget;

namespace gpusmith {

/// The visible widgets in \a root that Tab stops at, in the order of their layouts.
QList<QWidget *> tabStopsIn(QWidget &root);

/// Qt goes by the order of making, and pages, cards and fixes are made as they are needed.
void orderTabsByLayout(QWidget &root);

} // namespace gpusmith
