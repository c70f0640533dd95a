#pragma once

#include "model/run/Submitter.h"

namespace gpusmith {

const Submitter &slurmSubmitter();

} // namespace gpusmith
