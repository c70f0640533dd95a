#include "model/buildsystem/CMake.h"
#include "model/buildsystem/Configuring.h"
#include "model/plan/ScriptSteps.h"
#include "model/plan/StateFolder.h"

#include <QRegularExpression>

namespace gpusmith {

namespace {

constexpr QLatin1StringView includeVariable("CMAKE_PROJECT_INCLUDE_BEFORE");

QStringList definitionWords(const Configuration &configuration, const QString &prefix)
{
    QStringList words;
    for (const auto &[name, value] : configuration.definitions)
        words.append(prefix + name + u'=' + value);
    return words;
}

/// The CMake file that brings in the launcher. Empty if the build has none.
QString launcherInclude(const Configuration &configuration)
{
    const QStringList given = definitionWords(configuration, {}) + configuration.flags
                              + configuration.environment.keys()
                              + projectsPreset(configuration).options.keys();
    // Ours would win over the user's, the project's, or one in a file of settings (-C).
    const bool isTaken = given.join(u' ').contains(includeVariable)
                         || configuration.inputs.checkout.needs.usesLauncherHook
                         || !configuration.flags.filter(QRegularExpression("^-C")).isEmpty();
    if (!configuration.additions.has(Addition::Launcher) || isTaken)
        return {};
    return wholePath(StateFolder(configuration.buildFolder).file("launcher.cmake"));
}

QStringList configureCommand(const Configuration &configuration)
{
    QStringList argv{"cmake", "-S", configuration.projectFolder, "-B", configuration.buildFolder};
    if (!configuration.toolchain.generator.isEmpty())
        argv << "-G" << configuration.toolchain.generator;
    return argv + definitionWords(configuration, "-D") + configuration.flags;
}

Steps forgetSteps(const Configuration &configuration, const Step &like, const QStringList &caches)
{
    const OptionValues preset = projectsPreset(configuration).options;
    const QStringList told = configureCommand(configuration) << launcherInclude(configuration);
    return resetSteps(
        configuration, like, caches,
        fingerprint(told + preset.keys() + preset.values(), like.environment, "cmake", configuration));
}

/// Configures when anything that CMake is told has changed, then compares what CMake took with that.
Steps configureSteps(const Configuration &configuration, const Step &configure)
{
    const QString &build = configuration.buildFolder;
    // A kept cache remembers removed options, ignores a new CUDA host compiler, and drops the options given
    // with a new C++ compiler. --fresh cures that too, but throws away finished objects.
    Steps steps = forgetSteps(configuration, configure, {build + "/CMakeCache.txt"});
    Step run = configure;
    run.action = Step::Run{configureCommand(configuration)};
    run.takesDefinitions = true;
    run.role = Step::Role::Configures;
    if (!configuration.additions.isPlain)
        run.unless = steps.first().unless;
    steps.insert(1, run);

    if (configuration.inputs.orders.forgetCaches) {
        steps.prepend({.id = "forget-caches",
                       .role = Step::Role::ForgetsCaches,
                       .stage = configure.stage,
                       .title = Text::tr("Delete the CMake caches"),
                       .action = Step::Run{
                           {"find", build, "-name", "CMakeCache.txt", "-path", "*/_deps/*", "-delete"}}});
    }

    steps << comparingStep(configuration, configure, definitionWords(configuration, {}));
    if (!configuration.additions.isPlain)
        steps << scriptStep(
            {"refresh-configuration", {build, configuration.inputs.checkout.folder}}, configure.stage,
            Text::tr("If the sources may change the configuration, have it made again"), configuration);
    return steps;
}

/// Installs in place, between a step that copies what it may replace and one that removes what is stale.
Steps installSteps(const Configuration &configuration, const Step &like)
{
    Step install = like;
    install.action = Step::Run{{"cmake", "--install", configuration.buildFolder}};
    if (!configuration.additions.has(Addition::Rollback))
        return {install};
    const Inputs &inputs = configuration.inputs;
    const QString project = inputs.portable ? inputs.recipe.name : projectId(inputs.recipe, inputs.checkout);
    Step keep =
        scriptStepLike(like, Text::tr("Copy the files that the install may replace"),
                       {"keep-installation", {manifestFolder(configuration), project}}, configuration);
    keep.role = Step::Role::KeepsEarlier;
    return {keep, install,
            scriptStepLike(like, Text::tr("Remove the files that only the earlier version had"),
                           {"tidy-installation"}, configuration)};
}

} // namespace

QStringList CMake::targetArguments(const Configuration &configuration) const
{
    const QStringList &targets = configuration.inputs.choices.targets;
    return targets.isEmpty() ? targets : QStringList{"--target"} + targets;
}

Steps CMake::steps(RecipeStep::Kind kind, const Step &like, const QStringList &words,
                   const Configuration &configuration) const
{
    if (kind == RecipeStep::Kind::Reset)
        return forgetSteps(configuration, like, words);
    return kind == RecipeStep::Kind::Configure ? configureSteps(configuration, like)
                                               : installSteps(configuration, like);
}

void CMake::addLauncher(Step &step, const Configuration &configuration) const
{
    const QString include = launcherInclude(configuration);
    if (include.isEmpty())
        return;
    // CMake reads no such variable from the environment, but build scripts hand all CMAKE_ variables on.
    if (step.takesDefinitions)
        step.plumbingArguments << "-D" + includeVariable + u'=' + include;
    else if (!configuration.inputs.recipe.hasConfigureStep())
        step.plumbing.insert(includeVariable, include);
}

QStringList CMake::toolLines() const
{
    return {"if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi"};
}

} // namespace gpusmith
