#pragma once

#include "model/log/Diagnosis.h"
#include "model/log/LogFile.h"

namespace gpusmith {

class Host;

/// Of a log from anywhere, without its secrets. What to install is said for the system of \a host. Blocks.
Diagnosis explainLog(const LogFile &file, const Host &host, const std::stop_token &stop);

} // namespace gpusmith
