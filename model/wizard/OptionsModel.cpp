#include "model/wizard/OptionsModel.h"

#include "model/checks/Checks.h"
#include "model/place/Place.h"
#include "model/service/OptionDiscovery.h"

namespace gpusmith {

Findings conflictsIn(const Configuration &configuration, const OptionDiscovery &discovery)
{
    Findings conflicts = placeOf(configuration.inputs.choices.site)->check(configuration)
                         + checkOptions(configuration) + discovery.findings();
    conflicts.removeIf([](const Finding &finding) { return finding.severity == Severity::Note; });
    return ranked(conflicts);
}

} // namespace gpusmith
