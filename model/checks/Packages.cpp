#include "model/checks/Packages.h"

#include "model/core/DataTable.h"

namespace gpusmith {

QList<Fix> installFixes(const QString &piece, const Platform &platform)
{
    static const DataTable file = DataTable::builtIn("packages");
    const DataTable managers = file.table("managers");
    const DataTable names = file.table("packages").table(piece);

    QList<Fix> fixes;
    for (const QString &manager : managers.keys()) {
        const DataTable entry = managers.table(manager);
        const auto isHere = [&](const QString &distribution) {
            return platform.distributions.contains(distribution);
        };
        if (names.has(manager) && std::ranges::any_of(entry.strings("for"), isHere))
            fixes.append({Text::tr("Install it:"), entry.string("command") + u' ' + names.string(manager)});
    }
    if (names.has("conda"))
        fixes.append({Text::tr("Without root, into an active conda environment:"),
                      "conda install -c conda-forge " + names.string("conda")});
    return fixes;
}

} // namespace gpusmith
