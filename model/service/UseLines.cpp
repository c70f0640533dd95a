#include "model/service/UseLines.h"

#include "model/export/ShellSyntax.h"
#include "model/place/Place.h"

namespace gpusmith {

QString runLine(const QString &program, const Configuration &configuration)
{
    const Step step{.action = Step::Run{QStringList{program} + configuration.inputs.recipe.exampleArguments},
                    .environment = configuration.runEnvironment};
    return ShellSyntax().words(step).join(u' ');
}

QStringList entryLines(const Configuration &configuration)
{
    return placeOf(configuration.inputs.choices.site)->entryLines(configuration);
}

} // namespace gpusmith
