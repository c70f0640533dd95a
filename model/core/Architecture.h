#pragma once

#include "model/core/Backend.h"

#include <QRegularExpression>

namespace gpusmith {

/// A GPU instruction set to compile for.
struct Architecture
{
    Backend backend = Backend::Cuda;
    QString base;   ///< "90" or "gfx90a".
    QString suffix; ///< "a-real" or ":xnack+".

    bool asksForPtx = false; ///< Written "+PTX". Some build systems add PTX unasked, and others do not.

    /// Accepts 90, 9.0, sm_90, 90-real, 9.0+PTX, gfx90a and the like. Checks the form only.
    static Result<Architecture> parse(const QString &typed);

    /// As build systems take it.
    QString toString() const { return base + suffix; }
    /// As parse() takes it back.
    QString spelling() const { return asksForPtx ? toString() + "+PTX" : toString(); }
    /// As people know it: "sm_90".
    QString label() const;
    /// Grows with the generation.
    int number() const;
    /// Whether code built for this architecture runs on a GPU that reports \a gpuArchitecture.
    bool runsOn(const QString &gpuArchitecture) const;

    bool operator==(const Architecture &) const = default;
};

/// Matches the name of an option that is about architectures, such as CUDA_ARCH or SM_VERSION.
const QRegularExpression &architectureWord();

} // namespace gpusmith
