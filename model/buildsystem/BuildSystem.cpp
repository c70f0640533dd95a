#include "model/buildsystem/BuildSystem.h"

#include "model/buildsystem/CMake.h"
#include "model/buildsystem/Wheel.h"

#include <utility>

namespace gpusmith {

const BuildSystem &buildSystem(BuildSystemId id)
{
    static const CMake cmake;
    static const Wheel wheel;
    switch (id) {
    case BuildSystemId::CMake:
        return cmake;
    case BuildSystemId::Wheel:
        return wheel;
    }
    std::unreachable();
}

const BuildSystem &buildSystemOf(const Recipe &recipe)
{
    return buildSystem(recipe.compilesWith);
}

QList<const BuildSystem *> buildSystemsOf(const Recipe &recipe)
{
    QList<const BuildSystem *> systems{&buildSystemOf(recipe)};
    if (recipe.usesPython)
        systems << &buildSystem(BuildSystemId::Wheel);
    return systems;
}

QString conventionalValue(const Configuration &configuration, const QString &variable)
{
    return configuration.definition(buildSystemOf(configuration.inputs.recipe).optionFor(variable))
        .value_or(configuration.environment.value(variable));
}

} // namespace gpusmith
