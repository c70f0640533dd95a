#include "model/export/Export.h"
#include "model/export/Script.h"

namespace gpusmith {

ExportFormat makeScriptExport()
{
    return {"sh", Text::tr("Shell script"), "build.sh", writeScript};
}

} // namespace gpusmith
