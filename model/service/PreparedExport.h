#pragma once

#include "model/core/Finding.h"
#include "model/export/Export.h"

namespace gpusmith {

class Draft;

/// The plan for an export, and what is wrong with it.
struct PreparedExport
{
    Plan plan;
    Findings findings;
    QList<Backend> backends;
};

/// The draft's own plan, unless a format needs one that is free of this machine.
Result<PreparedExport> prepareExport(const Draft &draft, const ExportFormat &format);

/// For another machine; without arguments, for the same GPU as here.
Result<PreparedExport> preparePortableExport(const Draft &draft, const QList<Backend> &backends = {},
                                             const QStringList &architectures = {},
                                             const QString &builtInMachine = {});

} // namespace gpusmith
