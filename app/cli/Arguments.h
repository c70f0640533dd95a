#pragma once

#include "model/core/Choices.h"

namespace gpusmith::cli {

struct Invocation
{
    enum class Verb { Doctor, Recipes, Options, Check, Export, Build, Verify };

    Verb verb = Verb::Doctor;
    QString recipe;
    Choices choices;
    bool json = false;
    QString format;
    bool portable = false;
    bool fix = false;
    bool force = false;
    QString reply; ///< Help or the version: print it, and do nothing else.
};

Result<Invocation> parseArguments(QStringList arguments);

} // namespace gpusmith::cli
