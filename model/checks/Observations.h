#pragma once

#include "model/checks/Trials.h"

namespace gpusmith {

/// What the checks need to know of the disk and the tools.
struct Observations
{
    QMap<QString, QString> unwritable; ///< A folder to write to, and the existing path that is in the way.
    std::optional<qint64> freeMib;
    std::optional<qint64> freeForImagesMib;
    bool isConfigured = false;
    bool hasForeignCache = false; ///< The build folder was configured by something else.
    bool hasForeignVenv = false;  ///< The prefix has an environment that GPUsmith did not make.
    QStringList endangeredFiles;  ///< The user's own in the build folder, which CMake would write over.

    QString temporaryFolder;
    std::optional<qint64> temporaryFreeMib;
    QStringList missingHeaders;
    QVersionNumber compilerLibstdcxx; ///< As in the name of its file: 6.0.30.
    QVersionNumber pythonLibstdcxx;   ///< That of a conda environment, which its Python loads first.
    QList<Trial> trials;
    Findings findings; ///< Of those who look and judge at once, such as the recipe's probes.
};

/// Only reads. \a toolHost is where the compilers are, or null if they are out of reach.
Observations observe(const Host &host, const Host *toolHost, const Configuration &configuration);

} // namespace gpusmith
