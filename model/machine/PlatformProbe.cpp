#include "model/machine/Probes.h"

namespace gpusmith {

Reading probePlatform(const ProbeContext &context)
{
    const QStringList uname = context.run({"uname", "-sm"}).output.simplified().split(u' ');
    const QString release = context.host.read("/etc/os-release");
    const auto field = [&](const QString &key) { return capture(release, u'^' + key + R"(="?([^"\n]*))"); };

    const bool isMac = uname.first() == "Darwin";
    const Platform platform{
        .os = isMac ? QString("macos") : QString("linux"),
        .cpu = uname.value(1) == "arm64" ? "aarch64" : uname.value(1),
        .name = isMac ? "macOS" : field("PRETTY_NAME"),
        .distributions = isMac ? QStringList{"macos"}
                               : (field("ID") + u' ' + field("ID_LIKE")).split(u' ', Qt::SkipEmptyParts)};

    Variables environment;
    for (const QString &name :
         QStringList{"CC", "CXX", "CUDAHOSTCXX", "HIPCXX", "CFLAGS", "CXXFLAGS", "CUDAFLAGS", "HIPFLAGS",
                     "LDFLAGS", "NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "CMAKE_PREFIX_PATH",
                     "CMAKE_TOOLCHAIN_FILE", "VULKAN_SDK", "HSA_OVERRIDE_GFX_VERSION"}) {
        if (const QString value = context.variable(name); !value.isEmpty())
            environment.insert(name, value);
    }
    return {.record = [platform, environment, modules = context.variable("LOADEDMODULES")](Machine &machine) {
        machine.loadedModules = modules.split(u':', Qt::SkipEmptyParts);
        machine.platform = platform;
        machine.environment = environment;
    }};
}

} // namespace gpusmith
