#pragma once

#include "model/plan/Plan.h"

namespace gpusmith {

/// What an export that builds on the shell script adds to it.
struct ScriptParts
{
    QStringList header; ///< Below the first line.
    QStringList first;
    QStringList afterFetch;
};

QString writeScript(const Plan &plan);
QString scriptWith(const Plan &plan, const ScriptParts &parts);

} // namespace gpusmith
