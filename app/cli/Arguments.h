#pragma once

#include "model/core/Choices.h"

namespace gpusmith::cli {

struct Invocation
{
    enum class Verb {
        Doctor,
        Recipes,
        Options,
        Check,
        Export,
        Build,
        Verify,
        Import,
        Explain,
        History,
        Rebuild,
        Modules
    };

    Verb verb = Verb::Doctor;
    QString recipe;
    QString file; ///< The profile, the text to import, the log to explain, or the words to search for.
    Choices choices;
    Orders orders;
    bool json = false;
    QString format;
    bool portable = false;
    bool fix = false;
    bool force = false;
    bool trust = false;
    bool installTools = false;
    bool usesEarlierTools = true;
    QString save;
    QString report;
    int pick = 1;
    QString reply; ///< Help or the version: print it, and do nothing else.
};

Result<Invocation> parseArguments(QStringList arguments);

} // namespace gpusmith::cli
