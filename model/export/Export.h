#pragma once

#include "model/plan/Plan.h"

namespace gpusmith {

/// A file NameExport.cpp in this folder adds one by defining "ExportFormat makeNameExport()".
struct ExportFormat
{
    QString id;
    Text title;
    QString fileName;
    QString (*write)(const Plan &);
    bool isAlwaysPortable = false;
    bool isJob = false; ///< It runs on a node of the cluster.
};

/// The first is the default.
QList<ExportFormat> exportFormats();
Result<ExportFormat> exportFormat(const QString &id);

/// Without tokens or passwords: those come from the environment of whoever runs the export.
QString exportPlan(const Plan &plan, const ExportFormat &format);
Step withoutSecrets(Step step);

} // namespace gpusmith
