#include "model/export/Export.h"

namespace gpusmith {

ExportFormat makeProfileExport()
{
    return {.id = "profile",
            .title = Text::tr("Profile"),
            .fileName = "build.gpusmith.toml",
            .write = [](const Plan &plan) { return plan.profile; },
            .isProfile = true};
}

} // namespace gpusmith
