#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

// How projects write GPU architectures.

/// The target's as 86, sm_86 and 8.6, in a list like \a example. The way that \a hints show comes first.
QStringList spellingsOf(const Target &target, const QString &example, const QString &hints);

/// Whether \a value is nothing but architectures, and \a compiled has one of them.
bool holdsArchitectures(const QString &value, const QStringList &compiled);

/// What tells nvcc or hipcc to compile for the target.
QString flagsFor(const Target &target);

/// \a flags with the architectures in them replaced by the target's. Those for its very GPUs stay, such as
/// 90a.
QString withOnlyFlagsFor(const Target &target, const QString &flags);

/// Whether a name such as sm_90a or compute_90 is for this architecture.
bool isNameOf(const Architecture &architecture, const QString &name);

} // namespace gpusmith
