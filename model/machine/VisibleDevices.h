#pragma once

#include "model/machine/Machine.h"

namespace gpusmith {

/// Applies one *_VISIBLE_DEVICES variable. \a candidates are positions in \a gpus, in the order that the
/// variable counts them. Marks those it leaves out as hidden, and returns the rest in its order.
QList<qsizetype> applyVisibility(QList<Gpu> &gpus, const QList<qsizetype> &candidates,
                                 const QString &variable, const std::optional<QString> &value);

QList<qsizetype> allPositions(const QList<Gpu> &gpus);

} // namespace gpusmith
