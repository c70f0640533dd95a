#pragma once

#include "model/configuration/Configuration.h"
#include "model/run/Outcome.h"

namespace gpusmith {

/// A build as Markdown, for a lab book or a bug report: in English, with the home folder and secrets masked.
QString writeReport(const Configuration &configuration, const Outcome &outcome);

class Build;
/// Of a build that has finished. Nothing if it never had a configuration.
Result<QString> reportOn(const Build &build);

} // namespace gpusmith
