#include "model/machine/VisibleDevices.h"

#include <numeric>

namespace gpusmith {
namespace {

std::optional<qsizetype> positionOf(const QString &entry, const QList<Gpu> &gpus, QList<qsizetype> candidates)
{
    bool isIndex = false;
    const int index = entry.toInt(&isIndex);
    if (isIndex)
        return index >= 0 && index < candidates.size() ? std::optional(candidates[index]) : std::nullopt;
    candidates.removeIf([&](qsizetype at) { return !gpus[at].uuid.startsWith(entry, Qt::CaseInsensitive); });
    return entry.startsWith("GPU-") && candidates.size() == 1 ? std::optional(candidates.first())
                                                              : std::nullopt;
}

} // namespace

QList<qsizetype> applyVisibility(QList<Gpu> &gpus, const QList<qsizetype> &candidates,
                                 const QString &variable, const std::optional<QString> &value)
{
    if (!value)
        return candidates;
    QList<qsizetype> visible;
    for (const QString &entry : value->split(u',')) {
        const std::optional<qsizetype> position = positionOf(entry.trimmed(), gpus, candidates);
        if (!position) // The runtimes stop at the first entry that they cannot use.
            break;
        visible.append(*position);
    }
    for (const qsizetype position : candidates) {
        if (!visible.contains(position)) {
            gpus[position].hidden = true;
            gpus[position].obstacle = Text::tr("Hidden by %1=%2.").arg(variable, *value);
        }
    }
    return visible;
}

QList<qsizetype> allPositions(const QList<Gpu> &gpus)
{
    QList<qsizetype> positions(gpus.size());
    std::ranges::iota(positions, 0);
    return positions;
}

} // namespace gpusmith
