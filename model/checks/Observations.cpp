#include "model/checks/Observations.h"

#include "model/checks/Packages.h"
#include "model/checks/WrittenFolders.h"
#include "model/machine/Headers.h"
#include "model/plan/StateFolder.h"
#include "model/planning/InstallSteps.h"
#include "model/system/Host.h"

#include <QFileInfo>

namespace gpusmith {

namespace {

std::optional<qint64> freeMibAt(const Host &host, const QString &path)
{
    return host.freeBytes(host.closestExisting(path)).transform([](qint64 bytes) { return bytes >> 20; });
}

QStringList searchedPrefixes(const Configuration &configuration)
{
    QStringList prefixes{configuration.toolchain.rocm.value_or(RocmToolkit()).root,
                         configuration.toolchain.cuda.value_or(CudaToolkit()).root};
    prefixes += configuration.inputs.choices.options.value("CMAKE_PREFIX_PATH").split(u';');
    prefixes += configuration.environment.value("CMAKE_PREFIX_PATH").split(u':');
    prefixes.removeAll(QString());
    return prefixes;
}

QStringList findMissingHeaders(const Host &host, const Configuration &configuration)
{
    Variables settings = configuration.environment;
    settings.insert(configuration.inputs.choices.options);
    QStringList missing;
    const auto lookFor = [&](const QString &header, const QString &dependency) {
        if (!header.isEmpty()
            && !hasHeader(host, header,
                          searchedPrefixes(configuration) + likelyPrefixes(host, dependency, settings)))
            missing << header;
    };
    for (const Rule &rule : configuration.inputs.recipe.rules) {
        if (rule.when.holds(configuration.facts))
            lookFor(rule.missingHeader, rule.package);
    }
    for (const QString &name : configuration.inputs.checkout.requiredPackages)
        lookFor(knownPackage(name).header, knownPackage(name).dependency);
    return missing;
}

void compareLibstdcxx(Observations &seen, const Host &host, const Configuration &configuration)
{
    const auto versionOf = [&](const QString &path) {
        return QVersionNumber::fromString(host.realPath(path).section(".so.", 1));
    };
    const QString python = host.realPath(configuration.toolchain.python.value_or(Python()).path);
    const QString root = python.section(u'/', 0, -3);
    if (python.isEmpty() || !host.exists(root + "/conda-meta"))
        return;
    const Compiler compiler =
        configuration.toolchain.compiler.value_or(configuration.inputs.machine.compilers.value(0));
    seen.pythonLibstdcxx = versionOf(root + "/lib/libstdc++.so.6");
    seen.compilerLibstdcxx =
        versionOf(host.run({{compiler.path, "-print-file-name=libstdc++.so"}}, {}).output.trimmed());
}

} // namespace

Observations observe(const Host &host, const Host *toolHost, const Configuration &configuration)
{
    Observations seen;
    for (const WrittenFolder &folder : writtenFolders(configuration)) {
        const QString existing = host.closestExisting(folder.path);
        const Host::FileInfo info = host.stat(existing);
        // The kernel's own file systems claim to be writable by root, and take no new folder.
        const bool isVirtual =
            (existing + u'/').startsWith("/proc/") || (existing + u'/').startsWith("/sys/");
        if (!info.isFolder || !info.isWritable || isVirtual)
            seen.unwritable.insert(folder.path, existing);
    }
    const QString &build = configuration.buildFolder;
    const Inputs &inputs = configuration.inputs;
    seen.freeMib = freeMibAt(host, build);
    if (inputs.machine.awaitsDownloads)
        seen.freeForImagesMib =
            freeMibAt(host, inputs.machine.containerRuntime == "docker" ? QString("/var/lib/docker")
                                                                        : inputs.dataFolder);
    const bool hasCMakeFiles = host.exists(build + "/CMakeFiles");
    seen.isConfigured = host.exists(StateFolder(build).report("configuration"))
                        || (host.exists(StateFolder(build).unfinishedMark()) && hasCMakeFiles)
                        || (!inputs.recipe.configuresWithCMake() && host.exists(StateFolder(build).path()));
    seen.hasForeignCache = host.exists(build + "/cmake_install.cmake") && !seen.isConfigured;
    if (!hasCMakeFiles && inputs.recipe.configuresWithCMake()) {
        seen.endangeredFiles = {configuration.toolchain.generator == "Ninja" ? QString("build.ninja")
                                                                             : QString("Makefile")};
        seen.endangeredFiles.removeIf([&](const QString &name) { return !host.exists(build + u'/' + name); });
    }
    const auto exists = [&](const QString &path) { return host.exists(path); };
    seen.hasForeignVenv = !configuration.venv.isEmpty() && inputs.choices.venv.isEmpty()
                          && !inputs.choices.prefix.isEmpty() && exists(configuration.venv)
                          && std::ranges::none_of(ownVenvMarks(configuration.venv), exists);
    if (!toolHost)
        return seen;

    seen.temporaryFolder =
        configuration.environment.value("TMPDIR", toolHost->variable("TMPDIR").value_or("/tmp"));
    seen.temporaryFreeMib = freeMibAt(*toolHost, seen.temporaryFolder);
    seen.missingHeaders = findMissingHeaders(*toolHost, configuration);
    compareLibstdcxx(seen, *toolHost, configuration);
    return seen;
}

} // namespace gpusmith
