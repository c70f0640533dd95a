#pragma once

#include "model/configuration/Configuration.h"

namespace gpusmith {

/// Decides all that the user left open. Pure. Fails only on input that makes no sense; whether the
/// machine can do the build is for the checks to say.
Result<Configuration> resolve(const Inputs &inputs);

/// What sets this build's checkout apart from those of other targets; empty if they can share one. The prefix
/// and the environment must be whole paths.
QString checkoutVariant(const Recipe &recipe, const Machine &machine, const Choices &choices);

/// The same build with nothing of this machine in it. Without \a backends, it is for the same GPU.
Inputs forAnotherMachine(const Configuration &configuration, QList<Backend> backends,
                         QStringList architectures);

/// What sets a build apart from others of the same sources, fit for a folder's name. Needs the project's
/// folder.
QString variantOf(const Configuration &configuration);
/// The same, with all else that a search for options depends on.
QString searchKeyOf(const Configuration &configuration);
/// With a build system that has no launcher, the search shortens the project's own list of architectures.
bool trimsThroughOptions(const Configuration &configuration);

} // namespace gpusmith
