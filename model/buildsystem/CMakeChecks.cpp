#include "model/buildsystem/CMake.h"
#include "model/core/TextValues.h"
#include "model/plan/StateFolder.h"
#include "model/system/Host.h"

namespace gpusmith {

namespace {

Findings checkVersion(const Configuration &configuration)
{
    const ProjectNeeds &needs = configuration.inputs.checkout.needs;
    const QVersionNumber version = configuration.inputs.machine.tools.value("cmake").version;
    if (version.isNull() || !configuration.inputs.recipe.hasConfigureStep())
        return {};

    QVersionNumber needed = needs.oldestBuildSystem;
    if (needs.cudaStandard >= 20 && configuration.target.uses(Backend::Cuda))
        needed = std::max(needed, QVersionNumber(3, 25, 2));
    if (!configuration.target.architecturesOf(Backend::Cuda).filter("f").isEmpty())
        needed =
            std::max(needed, version.majorVersion() < 4 ? QVersionNumber(3, 31, 8) : QVersionNumber(4, 0, 2));
    if (version < needed) {
        return {{.cause = "cmake-too-old",
                 .message = Text::tr("The project needs CMake %1, and %2 is installed.")
                                .arg(needed.toString(), version.toString()),
                 .package = "newer-cmake"}};
    }

    const QString escape = "CMAKE_POLICY_VERSION_MINIMUM";
    if (version.majorVersion() < 4 || needs.outdatedFiles.isEmpty()
        || configuration.environment.contains(escape) || configuration.definition(escape))
        return {};
    // A file further down may be one that the build never reads.
    return {{"cmake4-policy-minimum",
             needs.outdatedFiles.contains("CMakeLists.txt") ? Severity::Blocker : Severity::Warning,
             Text::tr("CMake %1 refuses projects that were written for a version below 3.5.")
                 .arg(version.toString()),
             summarise(needs.outdatedFiles)}};
}

Findings checkRunPath(const Configuration &configuration)
{
    Findings findings;
    for (const QString &name : QStringList{"CMAKE_SKIP_RPATH", "CMAKE_SKIP_INSTALL_RPATH"}) {
        if (parseSwitch(configuration.inputs.choices.options.value(name)).value_or(false)
            && configuration.prefix != "/usr" && configuration.prefix != "/usr/local") {
            findings.append(
                {.cause = "shared-library-not-found",
                 .severity = Severity::Warning,
                 .message =
                     Text::tr("With %1, the installed programs will not find their own libraries.").arg(name),
                 .fixes = {{.text = Text::tr("Remove %1").arg(name),
                            .patch = ChoicesPatch{.removedOptions = {name}}}}});
        }
    }
    return findings;
}

/// As a variable of the environment, it reaches sub-builds too.
QList<Fix> acceptOldProjects(const Finding & /*finding*/, const Configuration & /*configuration*/)
{
    return {{.text = Text::tr("Accept projects for old CMake versions"),
             .patch = ChoicesPatch{.environment = {{"CMAKE_POLICY_VERSION_MINIMUM", "3.5"}}}}};
}

QList<Fix> deleteCaches(const Finding &finding, const Configuration & /*configuration*/)
{
    if (finding.origin != Origin::Run)
        return {};
    return {{.text = Text::tr("Delete the CMake caches"), .patch = ChoicesPatch{.forgetCaches = true}}};
}

} // namespace

QList<NeededTool> CMake::neededTools() const
{
    return {{{"cmake"}, Text::tr("CMake was not found.")},
            {{"ninja", "make"}, Text::tr("Neither ninja nor make was found.")}};
}

Findings CMake::check(const Configuration &configuration) const
{
    return checkVersion(configuration) + checkRunPath(configuration);
}

Findings CMake::observe(const Configuration &configuration, const Host &host, const Host * /*toolHost*/) const
{
    if (!configuration.inputs.recipe.hasConfigureStep())
        return {};
    const QString &build = configuration.buildFolder;
    const StateFolder state(build);
    const bool wasConfigured = host.exists(build + "/CMakeFiles");
    const bool isOurs =
        host.exists(state.report("configuration")) || (wasConfigured && host.exists(state.unfinishedMark()));
    const QString rules =
        configuration.toolchain.generator == "Ninja" ? QString("build.ninja") : QString("Makefile");

    Findings findings;
    if (!wasConfigured && host.exists(build + u'/' + rules)) {
        findings.append({.cause = "folder-in-use",
                         .message = Text::tr("CMake would write over your %1 in %2.").arg(rules, build),
                         .fixes = {{Text::tr("Choose an empty or new build folder.")}}});
    }
    if (!isOurs && host.exists(build + "/cmake_install.cmake")) {
        findings.append(
            {.cause = "stale-cmake-cache",
             .severity = Severity::Warning,
             .message =
                 Text::tr("%1 was configured outside this wizard. Its CMakeCache.txt will be replaced.")
                     .arg(build),
             .fixes = {{Text::tr("To keep those settings, choose another build folder.")}}});
    }
    return findings;
}

QMap<QString, Remedy> CMake::remedies() const
{
    return {{"cmake4-policy-minimum", acceptOldProjects}, {"stale-cmake-cache", deleteCaches}};
}

} // namespace gpusmith
