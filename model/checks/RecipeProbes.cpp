#include "model/checks/RecipeProbes.h"

#include "model/machine/Probe.h"
#include "model/planning/MakePlan.h"
#include "model/run/Outcome.h"

namespace gpusmith {

Findings runRecipeProbes(const Host &host, const Configuration &configuration, const std::stop_token &stop)
{
    Findings findings;
    for (Step step : probeSteps(configuration)) {
        step.environment.insert(reportVariable, "/dev/stderr"); // A check writes no file.
        const ProcessResult result =
            host.run({step.argv(), step.environment}, {QDeadlineTimer(std::chrono::seconds(30)), stop});
        Outcome report;
        readReport(result.errors, report);
        if (!result.succeeded() && report.findings.isEmpty())
            findings << probeFailure(step.id, result);
        for (Finding &finding : report.findings) {
            finding.evidence = report.evidence.join(u'\n');
            if (!report.advice.isEmpty())
                finding.fixes << Fix{report.advice};
        }
        findings += report.findings;
    }
    return findings;
}

} // namespace gpusmith
