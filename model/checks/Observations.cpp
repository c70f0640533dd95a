#include "model/checks/Observations.h"

#include "model/machine/Headers.h"
#include "model/plan/CMakeSteps.h"
#include "model/plan/FetchSteps.h"

namespace gpusmith {

QList<WrittenFolder> writtenFolders(const Configuration &configuration)
{
    QList<WrittenFolder> folders{{WrittenFolder::Role::Build, configuration.buildFolder},
                                 {WrittenFolder::Role::Prefix, configuration.prefix}};
    if (!configuration.inputs.choices.venv.isEmpty())
        folders.append({WrittenFolder::Role::Venv, configuration.venv});
    if (configuration.inputs.recipe.buildsInSource || !fetchSteps(configuration.inputs).isEmpty())
        folders.prepend({WrittenFolder::Role::Source, configuration.inputs.checkout.folder});
    return folders;
}

Observations observe(const Host &host, const Configuration &configuration)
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
    QStringList prefixes = configuration.facts.value("rocm_root") + configuration.facts.value("cuda_root");
    prefixes += configuration.inputs.choices.options.value("CMAKE_PREFIX_PATH").split(u';');
    prefixes += configuration.environment.value("CMAKE_PREFIX_PATH").split(u':');
    for (const Rule &rule : configuration.inputs.recipe.rules) {
        if (!rule.missingHeader.isEmpty() && rule.when.holds(configuration.facts)
            && !hasHeader(host, rule.missingHeader, prefixes))
            seen.missingHeaders.append(rule.missingHeader);
    }
    const QString &build = configuration.buildFolder;
    if (const std::optional<qint64> bytes = host.freeBytes(host.closestExisting(build)))
        seen.freeMib = *bytes >> 20;
    seen.isConfigured = host.exists(stateFile(build, {}));
    seen.hasForeignCache = host.exists(build + "/cmake_install.cmake") && !seen.isConfigured;
    return seen;
}

} // namespace gpusmith
