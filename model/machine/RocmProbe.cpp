#include "model/core/Capture.h"
#include "model/machine/Installations.h"
#include "model/machine/Probes.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpusmith {
namespace {

QStringList blasArchitectures(const Host &host, const QString &root)
{
    static const QRegularExpression target("gfx[0-9a-f]{3,4}");
    const QString kernels =
        firstExisting(host, {root + "/lib/rocblas/library", root + "/lib64/rocblas/library"});
    QStringList names;
    for (const QRegularExpressionMatch &match :
         target.globalMatch(kernels.isEmpty() ? QString() : host.list(kernels).join(u' ')))
        names << match.captured();
    names.removeDuplicates();
    return names;
}

std::expected<RocmToolkit, Finding> examineHipcc(const ProbeContext &context, const QString &path)
{
    const Host &host = context.host;
    const QString bin = QFileInfo(host.realPath(path)).path();
    const QString root = QFileInfo(bin).path();
    const QString hipconfig = bin + "/hipconfig";

    // hipconfig gives HIP's number, which is not ROCm's from 10.0 on, so it is the last resort.
    const QString versionPattern = R"(^(\d+\.\d+))";
    QString version =
        capture(host.read(firstExisting(host, {root + "/.info/version", root + "/core/.info/version"})),
                versionPattern);
    if (version.isEmpty()) {
        const ProcessResult about = context.run({hipconfig, "--version"});
        version = capture(about.output, versionPattern);
        if (version.isEmpty())
            return std::unexpected(probeFailure(hipconfig, about));
    }

    QString clang = firstExisting(host, {root + "/lib/llvm/bin/clang++", root + "/llvm/bin/clang++",
                                         root + "/lib64/rocm/llvm/bin/clang++"});
    if (clang.isEmpty()) {
        const QString folder = context.run({hipconfig, "--hipclangpath"}).output.trimmed();
        clang = folder.startsWith(u'/') ? firstExisting(host, {folder + "/clang++"}) : QString();
    }
    // CMake looks for this file nowhere else, and older Debian packages keep it in a multiarch folder.
    const QString language = firstExisting(host, {root + "/lib/cmake/hip-lang/hip-lang-config.cmake",
                                                  root + "/lib64/cmake/hip-lang/hip-lang-config.cmake"});
    return RocmToolkit{.root = root,
                       .hipcc = path,
                       .clang = clang,
                       .libraryFolder = root == "/usr" ? QString() : root + "/lib",
                       .version = QVersionNumber::fromString(version),
                       .hasCMakeLanguage = !clang.isEmpty() && !language.isEmpty(),
                       .requested = isRequestedToolkit(context, path),
                       .blasArchitectures = blasArchitectures(host, root)};
}

} // namespace

ProbeResult probeRocm(const ProbeContext &context)
{
    const QStringList candidates =
        toolkitCandidates(context, "hipcc", {"ROCM_PATH", "ROCM_HOME", "HIP_PATH", "CONDA_PREFIX"},
                          {"/opt/rocm", "/opt/rocm/core-*", "/opt/rocm-*", "~/rocm*", "/usr"});
    return probeInstallations(context, candidates, examineHipcc, &Machine::rocmToolkits);
}

} // namespace gpusmith
