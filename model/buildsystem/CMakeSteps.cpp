#include "model/buildsystem/CMake.h"
#include "model/core/Hash.h"
#include "model/core/Secrets.h"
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
    const QStringList given =
        definitionWords(configuration, {}) + configuration.flags + configuration.environment.keys();
    // Ours would win over the user's, the project's, or one in a file of settings (-C).
    const bool isTaken = given.join(u' ').contains(includeVariable)
                         || configuration.inputs.checkout.needs.usesLauncherHook
                         || !configuration.flags.filter(QRegularExpression("^(-C|--preset)")).isEmpty();
    if (!configuration.additions.has(Addition::Launcher) || isTaken)
        return {};
    return wholePath(StateFolder(configuration.buildFolder).file("launcher.cmake"));
}

QStringList configureCommand(const Configuration &configuration, const QString &buildFolder)
{
    QStringList argv{"cmake", "-S", configuration.projectFolder, "-B", buildFolder};
    if (!configuration.toolchain.generator.isEmpty())
        argv << "-G" << configuration.toolchain.generator;
    return argv + definitionWords(configuration, "-D") + configuration.flags;
}

/// Stands for all that CMake is told, and for the tools that it would find by itself.
QString fingerprint(const Configuration &configuration, const Variables &environment)
{
    QStringList parts = configureCommand(configuration, configuration.buildFolder);
    parts << launcherInclude(configuration);
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (!isSecretName(name) && !name.endsWith("_VISIBLE_DEVICES") && name != "TMPDIR")
            parts << name << value;
    }
    const Compiler compiler = configuration.inputs.machine.compilers.value(0);
    parts << compiler.path << compiler.version.toString();
    parts << configuration.inputs.machine.tools.value("cmake").version.toString()
          << configuration.toolchain.toolkitVersions() << configuration.target.architectureNames()
          << configuration.venv;
    return shortHash(parts.join(u'\n'));
}

/// Removes \a caches if the settings have changed, and then remembers the settings.
Steps resetSteps(const Configuration &configuration, const Step &like, const QStringList &caches)
{
    // Beside the cache, which may be in sources that several builds share.
    const QString stamp = caches.value(0) + ".gpusmith";
    const QString print = fingerprint(configuration, like.environment);
    QList<Guard> unchanged{{Guard::Holds{stamp, print}, true}, {Guard::Exists{caches.value(0)}, true}};
    // Another machine's tools are unknown here, so no stamp could tell that they have changed.
    if (configuration.inputs.orders.clean || configuration.inputs.orders.forgetCaches
        || configuration.inputs.portable)
        unchanged.clear();
    return {{.id = "reset-" + like.id,
             .stage = like.stage,
             .title = Text::tr("If the settings changed, forget the old ones; compiled objects are kept"),
             .action = Step::Remove{caches + QStringList{stamp}},
             .unless = unchanged},
            {.id = "stamp-" + like.id,
             .stage = like.stage,
             .title = Text::tr("Remember these settings"),
             .action = Step::Write{stamp, print},
             .unless = unchanged}};
}

/// Configures when anything that CMake is told has changed, then compares what CMake took with that.
Steps configureSteps(const Configuration &configuration, const Step &configure)
{
    const QString &build = configuration.buildFolder;
    // A kept cache remembers removed options, ignores a new CUDA host compiler, and drops the options given
    // with a new C++ compiler. --fresh cures that too, but throws away finished objects.
    Steps steps = resetSteps(configuration, configure, {build + "/CMakeCache.txt"});
    Step run = configure;
    run.action = Step::Run{configureCommand(configuration, build)};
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

    const QStringList target{build, backendIds(configuration.target.backends).join(u';'),
                             configuration.target.architectureNames().join(u';')};
    const Step compare{.id = "check-" + configure.id,
                       .role = Step::Role::Configures,
                       .stage = configure.stage,
                       .title = Text::tr("Compare what CMake took with what was asked"),
                       .action =
                           Step::Script{"check-configuration", target + definitionWords(configuration, {})},
                       .environment = {{reportVariable, StateFolder(build).report("configuration")}}};
    steps << compare;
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

QStringList CMake::definitionArguments(const Configuration &configuration) const
{
    return definitionWords(configuration, "-D");
}

Steps CMake::steps(RecipeStep::Kind kind, const Step &like, const QStringList &words,
                   const Configuration &configuration) const
{
    if (kind == RecipeStep::Kind::Reset)
        return resetSteps(configuration, like, words);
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

Steps CMake::discoverySteps(const Configuration &configuration, const QString &scratchFolder) const
{
    return {{.id = "discover",
             .stage = Text::tr("Configure"),
             .title = Text::tr("Configure the project in a scratch folder"),
             .action = Step::Run{configureCommand(configuration, scratchFolder)},
             .environment = configuration.environment}};
}

} // namespace gpusmith
