#pragma once

#include "model/checks/Trials.h"

namespace gpusmith {

/// What the checks need to know of the disk and the tools.
struct Observations
{
    QMap<QString, QString> unwritable; ///< A folder to write to, and the existing path that is in the way.
    std::optional<qint64> freeMib;
    bool wasBuiltBefore = false;
    QString temporaryFolder;
    std::optional<qint64> temporaryFreeMib;
    QStringList missingHeaders;
    QList<Trial> trials;
    Findings findings; ///< Of those who look and judge at once: the place, the build systems and the recipe's
                       ///< probes.
};

/// Only reads. \a toolHost is where the compilers are, or null if they are out of reach.
Observations observe(const Host &host, const Host *toolHost, const Configuration &configuration);

} // namespace gpusmith
