#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// The architectures of \a target that this nvcc says it cannot compile for.
QList<Architecture> unsupportedArchitectures(const CudaToolkit &toolkit, const Target &target);
/// A driver runs programs from any toolkit of its own major version or older.
bool driverRuns(const CudaToolkit &toolkit, const NvidiaDriver &driver);
bool accepts(const CudaToolkit &toolkit, const Compiler &compiler);
/// By the tables; a distribution may have patched the header.
bool clashesWithGlibc(const CudaToolkit &toolkit, const Platform &platform);

/// The compiler that nvcc calls unless GPUsmith names another. Nothing if the user has told nvcc directly.
std::optional<Compiler> usualHostCompiler(const Inputs &inputs);
/// The newest that \a toolkit accepts, GCC before Clang.
std::optional<Compiler> newestAcceptedCompiler(const CudaToolkit &toolkit, const QList<Compiler> &compilers);

/// What speaks against a toolkit for this build.
struct Objection
{
    enum Weight { None, Doubt, Project, Driver, HostCompiler, Architectures } weight = None;
    Text text;
};

/// The gravest one.
Objection objectionTo(const CudaToolkit &toolkit, const Inputs &inputs, const Target &target);

} // namespace gpusmith
