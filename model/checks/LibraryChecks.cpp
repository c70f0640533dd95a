#include "model/checks/LibraryChecks.h"

#include "model/checks/Packages.h"
#include "model/core/TextValues.h"
#include "model/system/Host.h"

namespace gpusmith {

namespace {

Findings checkHeaders(const Configuration &configuration, const Observations &seen)
{
    Findings findings;
    for (const Rule &rule : configuration.inputs.recipe.rules) {
        if (seen.missingHeaders.contains(rule.missingHeader) && rule.when.holds(configuration.facts)) {
            findings.append(rule.finding);
            findings.last().package = rule.package;
            findings.last().evidence = rule.missingHeader;
        }
    }
    for (const QString &name : configuration.inputs.checkout.requiredPackages) {
        const KnownPackage package = knownPackage(name);
        if (seen.missingHeaders.contains(package.header)
            && !std::ranges::contains(findings, package.cause, &Finding::cause)) {
            findings.append(
                {.cause = package.cause,
                 .severity = Severity::Warning,
                 .message = Text::tr("The project asks for %1, and its header was not found.").arg(name),
                 .evidence = package.header,
                 .package = package.dependency});
        }
    }
    return findings;
}

Findings checkLoading(const Configuration &configuration, const Observations &seen)
{
    Findings findings;
    if (!seen.pythonLibstdcxx.isNull() && seen.pythonLibstdcxx < seen.compilerLibstdcxx) {
        findings.append(
            {"glibcxx-version-not-found",
             Severity::Warning,
             Text::tr(
                 "This conda environment's libstdc++ is older than the compiler's, so the result may not import."),
             seen.pythonLibstdcxx.toString() + " < " + seen.compilerLibstdcxx.toString(),
             {{Text::tr("Update it in that environment:"), "conda install -c conda-forge libstdcxx-ng"}}});
    }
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

} // namespace

Findings checkLibraries(const Configuration &configuration, const Observations &seen)
{
    return checkHeaders(configuration, seen)

           + checkLoading(configuration, seen);
}

} // namespace gpusmith
