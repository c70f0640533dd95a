#include "model/service/PreparedExport.h"

#include "model/checks/Checks.h"
#include "model/machine/MachineFile.h"
#include "model/place/SlurmPlace.h"
#include "model/planning/MakePlan.h"
#include "model/resolve/Resolve.h"
#include "model/service/Draft.h"

namespace gpusmith {

Result<PreparedExport> prepareExport(const Draft &draft, const ExportFormat &format)
{
    if (format.isAlwaysPortable || !draft.configuration())
        return preparePortableExport(draft);
    const std::optional<Inputs> onNode =
        format.isJob ? forComputeNode(draft.configuration()->inputs) : std::nullopt;
    if (!onNode)
        return PreparedExport{draft.plan(), draft.findings(), draft.configuration()->target.backends};
    return resolve(*onNode).transform([](const Configuration &job) {
        return PreparedExport{makePlan(job), checkBuild(job, {}), job.target.backends};
    });
}

Result<PreparedExport> preparePortableExport(const Draft &draft, const QList<Backend> &backends,
                                             const QStringList &architectures, const QString &builtInMachine)
{
    return draft.configuration().and_then([&](const Configuration &here) {
        Inputs inputs = forAnotherMachine(here, backends, architectures);
        if (!builtInMachine.isEmpty())
            inputs.machine = readMachine(builtInMachine).value_or(inputs.machine);
        return resolve(inputs).transform([&](const Configuration &there) {
            return PreparedExport{makePlan(there), checkPortable(here, there), there.target.backends};
        });
    });
}

} // namespace gpusmith
