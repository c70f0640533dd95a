#pragma once

#include "model/plan/Plan.h"

namespace gpusmith {

struct ExportFormat
{
    QString id;
    Text title;
    QString fileName;
    QString (*write)(const Plan &);
};

/// The first is the default.
QList<ExportFormat> exportFormats();
Result<ExportFormat> exportFormat(const QString &id);

/// Without tokens or passwords: those come from the environment of whoever runs the export.
QString exportPlan(const Plan &plan, const ExportFormat &format);
Step withoutSecrets(Step step);

QString writeScript(const Plan &plan);
QString writeCommand(const Plan &plan);
QString writeJson(const Plan &plan);

} // namespace gpusmith
