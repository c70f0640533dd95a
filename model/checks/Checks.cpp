#include "model/checks/Checks.h"

#include "model/checks/MachineChecks.h"
#include "model/checks/Packages.h"
#include "model/checks/TargetChecks.h"
#include "model/core/ShellWords.h"
#include "model/core/Typed.h"

namespace gpusmith {
namespace {

Findings checkCheckout(const Inputs &inputs)
{
    const Checkout &checkout = inputs.checkout;
    if (!checkout.isReady)
        return {};
    const bool willComplete = checkout.needsGit() || inputs.choices.completeCheckout;
    const ChoicesPatch complete{.completeCheckout = true};

    Findings findings;
    if (!checkout.missingSubmodules.isEmpty() && !willComplete) {
        findings.append(
            {.cause = "missing-submodules",
             .severity = Severity::Warning,
             .message = Text::tr("Some submodules are not checked out, and the build may need them."),
             .evidence = summarise(checkout.missingSubmodules),
             .fixes = {{.text = Text::tr("Check them out in the source folder"), .patch = complete}}});
    }
    const bool hasLfs = inputs.machine.tools.contains("git-lfs");
    if (!checkout.lfsPointers.isEmpty() && !(willComplete && hasLfs)) {
        const Fix download{.text = Text::tr("Download them into the source folder"), .patch = complete};
        findings.append(
            {.cause = "git-lfs-pointers",
             .message =
                 hasLfs
                     ? Text::tr("Large files have not been downloaded; only their Git LFS pointers are here.")
                     : Text::tr("This project keeps large files in Git LFS, which is not installed."),
             .evidence = summarise(checkout.lfsPointers),
             .fixes = hasLfs ? QList{download} : installFixes("git-lfs", inputs.machine.platform)});
    }
    if (const Tool cmake = inputs.machine.tools.value("cmake");
        !cmake.version.isNull() && cmake.version < checkout.cmakeMinimum) {
        findings.append({.cause = "cmake-too-old",
                         .message = Text::tr("The project needs CMake %1, and %2 is installed.")
                                        .arg(checkout.cmakeMinimum.toString(), cmake.version.toString()),
                         .fixes = installFixes("newer-cmake", inputs.machine.platform)});
    }
    return findings;
}

Findings checkFolders(const Configuration &configuration, const Observations &seen)
{
    Findings findings;
    for (const auto &[folder, obstacle] : seen.unwritable.asKeyValueRange()) {
        findings.append(
            {.cause = folder == configuration.prefix ? QString("install-permission-denied")
                                                     : QString("folder-not-writable"),
             .message = folder == obstacle
                            ? Text::tr("%1 is not a folder that you can write to.").arg(folder)
                            : Text::tr("%1 cannot be made, because %2 is not a folder that you can write to.")
                                  .arg(folder, obstacle),
             .fixes = {{Text::tr("Choose a folder of your own. GPUsmith never uses sudo.")}}});
    }
    const qint64 needed = configuration.inputs.recipe.diskMib;
    if (!seen.isConfigured && seen.unwritable.isEmpty() && seen.freeMib && *seen.freeMib < needed) {
        findings.append(
            {.cause = "disk-full",
             .severity = Severity::Warning,
             .message = Text::tr("Only %1 is free for the build, which may need %2.")
                            .arg(formatSize(*seen.freeMib), formatSize(needed)),
             .fixes = {{Text::tr("Free some space, or choose a build folder on another disk.")}}});
    }
    if (seen.hasForeignCache) {
        findings.append(
            {.cause = "stale-cmake-cache",
             .severity = Severity::Warning,
             .message =
                 Text::tr("%1 was configured outside this wizard. Its CMakeCache.txt will be replaced.")
                     .arg(configuration.buildFolder),
             .fixes = {{Text::tr("To keep those settings, choose another build folder.")}}});
    }
    return findings;
}

Findings checkModules(const Inputs &inputs)
{
    QStringList missing = inputs.choices.modules;
    missing.removeIf([&](const QString &name) {
        return std::ranges::any_of(inputs.machine.loadedModules, [&](const QString &loaded) {
            return (loaded + u'/').startsWith(name + u'/');
        });
    });
    if (missing.isEmpty())
        return {};
    return {
        {.cause = "env-module-not-found",
         .severity = Severity::Warning,
         .message =
             Text::tr(
                 "These modules are not loaded: %1. An exported script loads them, but a build here does not.")
                 .arg(missing.join(", ")),
         .fixes = {{Text::tr("If this cluster has them, load them, and start GPUsmith from that shell:"),
                    shellJoin(QStringList{"module", "load"} + missing)}}}};
}

Findings checkHeaders(const Configuration &configuration, const Observations &seen)
{
    Findings findings;
    for (const Rule &rule : configuration.inputs.recipe.rules) {
        if (!seen.missingHeaders.contains(rule.missingHeader) || !rule.when.holds(configuration.facts))
            continue;
        findings.append(rule.finding);
        findings.last().fixes =
            installFixes(rule.package, configuration.inputs.machine.platform) + rule.finding.fixes;
    }
    return findings;
}

} // namespace

Findings checkFetch(const Inputs &inputs)
{
    const Checkout &checkout = inputs.checkout;
    if (checkout.needsGit() && !inputs.machine.tools.contains("git"))
        return {missingTool(inputs.machine, "git", Text::tr("git was not found."))};
    if (checkout.isReady || checkout.changedFiles.isEmpty())
        return {};
    return {{.cause = "local-changes",
             .message = Text::tr("%1 has local changes, so it will not be switched to %2. Changed: %3")
                            .arg(checkout.folder, checkout.ref, summarise(checkout.changedFiles)),
             .fixes = {{Text::tr("Commit or stash them, or clone that version into a folder of its own.")}}}};
}

Findings checkOptions(const Configuration &configuration)
{
    const Recipe &recipe = configuration.inputs.recipe;
    Findings findings;
    for (const Rule &rule : recipe.rules) {
        if (rule.missingHeader.isEmpty() && rule.when.holds(configuration.facts)) {
            findings.append(rule.finding);
            findings.last().fixes += installFixes(rule.package, configuration.inputs.machine.platform);
        }
    }
    const Choices &choices = configuration.inputs.choices;
    for (const QString &name : choices.options.keys() + choices.environment.keys()) {
        if (recipe.obsolete.contains(name))
            findings.append({"renamed-option", Severity::Warning,
                             Text::tr("%1: %2").arg(name, recipe.obsolete.value(name))});
    }
    for (const QString &name : configuration.droppedOptions) {
        const bool exists = recipe.option(name)->existsIn(configuration.inputs.checkout.features);
        findings.append(
            {.cause = exists ? QString("unused-option") : QString("renamed-option"),
             .severity = exists ? Severity::Note : Severity::Warning,
             .message = exists ? Text::tr("%1 has no effect on this build, so it is not passed.").arg(name)
                               : Text::tr("This version of %1 has no option %2, so it is not passed.")
                                     .arg(recipe.name, name)});
    }
    return findings;
}

Findings checkBuild(const Configuration &configuration, const Observations &seen)
{
    const Inputs &inputs = configuration.inputs;
    Findings findings =
        checkFetch(inputs) + checkBuildTools(inputs.machine, inputs.recipe.configuresWithCMake());
    if (inputs.recipe.usesPython && !configuration.toolchain.python)
        findings.append(missingTool(inputs.machine, "python", Text::tr("Python was not found.")));
    for (const Backend backend : configuration.target.backends)
        findings += checkBackend(inputs.machine, backend);
    return ranked(findings + checkArchitectureIsKnown(configuration.target)
                  + checkTargetOnMachine(configuration) + checkCheckout(inputs) + checkModules(inputs)
                  + checkOptions(configuration) + checkHeaders(configuration, seen)
                  + checkFolders(configuration, seen));
}

Findings checkPortable(const Configuration &here, const Configuration &there)
{
    Findings findings = checkArchitectureIsKnown(there.target) + checkOptions(there);
    const Checkout &checkout = there.inputs.checkout;
    if (!checkout.isClone() || !checkout.url.contains(u':')) {
        findings.append(
            {.cause = "source-not-portable",
             .severity = Severity::Warning,
             .message = Text::tr("The sources are on this machine only. Copy them to %1 on the other one.")
                            .arg(checkout.isClone() ? checkout.url : "./" + checkout.name)});
    } else if (!checkout.changedFiles.isEmpty()) {
        findings.append(
            {.cause = "local-changes",
             .severity = Severity::Warning,
             .message =
                 Text::tr("The other machine clones the sources, and will not have your changes in %1.")
                     .arg(here.inputs.checkout.folder),
             .evidence = summarise(checkout.changedFiles)});
    }
    return ranked(findings);
}

} // namespace gpusmith
