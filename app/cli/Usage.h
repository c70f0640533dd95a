#pragma once

#include "app/cli/Arguments.h"

#include <QCommandLineOption>

namespace gpusmith::cli {

struct VerbInfo
{
    Invocation::Verb verb;
    QString name;
    Text summary;

    QString operand; ///< In brackets if it may be left out.
    QStringList examples;

    bool takesRecipe() const { return operand == "RECIPE"; }
};

QList<VerbInfo> verbs();
QList<QCommandLineOption> flagsOf(const VerbInfo &info);

QString overview();
QString helpFor(const VerbInfo &info);

} // namespace gpusmith::cli
