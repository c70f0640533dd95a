#pragma once

#include "model/core/Finding.h"

namespace gpusmith {

/// How a run ended.
struct Outcome
{
    enum class Status { Verified, Built, Failed, Blocked, Cancelled, BadInput };

    /// In tokens per second.
    struct Speed
    {
        Text title;
        double cpu = 1;
        double gpu = 1;

        double gain() const { return gpu / cpu; }
        Text describe() const;
    };

    Status status = Status::Built;
    Text summary;
    Text advice; ///< How to verify it later.
    Findings findings;
    QStringList evidence; ///< What the proof saw, in the tools' own words.
    QStringList programs;
    QList<Speed> speeds;
    QStringList unusedVariables; ///< As CMake reported them.
    QString logPath;

    Text headline() const;
    bool succeeded() const { return status == Status::Verified || status == Status::Built; }
};

QString statusId(Outcome::Status status);

/// Adds what a script wrote in its report: lines of tab-separated fields, described in
/// resources/scripts/common.sh.
void readReport(const QString &report, Outcome &outcome);

} // namespace gpusmith
