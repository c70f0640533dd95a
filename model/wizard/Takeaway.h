#pragma once

#include "model/core/Finding.h"
#include "model/export/Export.h"

namespace gpusmith {

class Draft;

/// A plan to take away, and what is wrong with it.
struct Takeaway
{
    Plan plan;
    Findings findings;
    QList<Backend> backends;
};

/// The draft's own plan, unless a format needs one that is free of this machine.
Result<Takeaway> takeawayOf(const Draft &draft, const ExportFormat &format);

/// For another machine; without arguments, for the same GPU as here.
Result<Takeaway> portableTakeaway(const Draft &draft, const QList<Backend> &backends = {},
                                  const QStringList &architectures = {}, const QString &builtInMachine = {});

} // namespace gpusmith
