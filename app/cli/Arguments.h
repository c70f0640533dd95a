#pragma once

#include "model/core/Choices.h"

namespace gpusmith::cli {

struct Invocation
{
    enum class Verb { Doctor, Recipes, Options, Check, Export, Build, Verify, Import };

    Verb verb = Verb::Doctor;
    QString recipe;
    QString file; ///< The profile, or the text to import.
    Choices choices;
    bool json = false;
    QString format;
    bool portable = false;
    bool fix = false;
    bool force = false;
    bool trust = false;
    QString report;
    int pick = 1;
    QString reply; ///< Help or the version: print it, and do nothing else.
};

Result<Invocation> parseArguments(QStringList arguments);

} // namespace gpusmith::cli
