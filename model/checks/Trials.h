#pragma once

#include "model/configuration/Configuration.h"

#include <stop_token>

namespace gpusmith {

class Host;

/// A small program, compiled and linked with the chosen tools, and run if there is a GPU for it.
struct Trial
{
    enum class End { Compiled, Ran, DidNotCompile, DidNotRun, Undecided };

    Backend backend = Backend::Cpu;
    QStringList command;
    End end = End::Undecided;
    QString output;

    bool compiled() const { return end != End::DidNotCompile && end != End::Undecided; }
};

/// Takes a few seconds, unless the same trials have passed before with the same tools.
QList<Trial> runTrials(const Host &host, const Configuration &configuration, const std::stop_token &stop);
/// So that they are all run again.
void forgetTrials();

Findings checkTrials(const QList<Trial> &trials, const Configuration &configuration);

} // namespace gpusmith
