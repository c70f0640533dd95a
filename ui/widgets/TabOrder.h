#pragma once

class QWidget;

namespace gpusmith {

/// For focusNextPrevChild(): moves the focus in the order of the layouts. Qt goes by the order of making, and
/// pages, cards and fixes are made as they are needed.
bool focusNextByLayout(QWidget &root, bool forward);

} // namespace gpusmith
