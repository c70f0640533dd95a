#include "model/source/CMakeNeeds.h"

#include "model/core/Capture.h"
#include "model/system/Host.h"

#include <QRegularExpression>

namespace gpusmith {

void readCMakeNeeds(Checkout &checkout, const Host &host, const std::stop_token &stop)
{
    const QString top = host.read(checkout.folder + "/CMakeLists.txt");
    const QString declared = R"((?i)^cmake_minimum_required\s*\(\s*VERSION\s+"?)";
    checkout.cmakeMinimum = QVersionNumber::fromString(capture(top, declared + R"((\d+\.\d+(?:\.\d+)?))"));
    checkout.cudaStandard = capture(top, R"(^set\s*\(\s*CMAKE_CUDA_STANDARD\s+(\d+))").toInt();
    checkout.setsProjectInclude = top.contains("CMAKE_PROJECT_INCLUDE_BEFORE");

    // What is indented is likely inside an if().
    static const QRegularExpression required(R"(^(?i:find_package)\s*\(\s*([\w-]+)[^)]*\bREQUIRED\b)",
                                             QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : required.globalMatch(top))
        checkout.requiredPackages << match.captured(1);

    const QString outdated =
        R"(^[[:space:]]*cmake_minimum_required *\( *VERSION +"?(2\.[0-9]+|3\.[0-4])(\.[0-9]+)*[" )])";
    const QStringList search =
        checkout.isGit
            ? QStringList{"git", "--no-optional-locks", "grep", "--recurse-submodules", "-liE", outdated,
                          "--",  "*CMakeLists.txt"}
            : QStringList{"grep", "-rliE", "--include=CMakeLists.txt", "--exclude-dir=CMakeFiles", outdated};
    const ProcessResult found =
        host.run({search, {}, checkout.folder}, {QDeadlineTimer(std::chrono::seconds(2)), stop});
    checkout.outdatedCMakeFiles = found.output.split(u'\n', Qt::SkipEmptyParts);
}

} // namespace gpusmith
