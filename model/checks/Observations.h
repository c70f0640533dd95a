#pragma once

#include "model/checks/Trials.h"

namespace gpusmith {

/// The libtorch that a CMake project would be built against.
struct Libtorch
{
    QString folder;
    QVersionNumber cuda;
    QString abi; ///< Its value of _GLIBCXX_USE_CXX11_ABI, if it states one.
};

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
    std::optional<Libtorch> libtorch;
    QVersionNumber compilerLibstdcxx; ///< As in the name of its file: 6.0.30.
    QVersionNumber pythonLibstdcxx;   ///< That of a conda environment, which its Python loads first.
    QList<Trial> trials;
};

/// Only reads. \a toolHost is where the compilers are, or null if they are out of reach.
Observations observe(const Host &host, const Host *toolHost, const Configuration &configuration);

} // namespace gpusmith
