#include "model/export/Export.h"

namespace gpusmith {

ExportFormat makeProfileExport()
{
    return {"profile", Text::tr("Profile"), "build.gpusmith.toml",
            [](const Plan &plan) { return plan.profile; }};
}

} // namespace gpusmith
