#include "model/resolve/Resolve.h"

#include "model/core/Typed.h"
#include "model/resolve/Flags.h"
#include "model/resolve/Target.h"
#include "model/resolve/Toolchain.h"
#include "model/source/Git.h"
#include "model/system/Folders.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpusmith {
namespace {

/// "cuda-sm_86-sm_90"
QString targetFolderName(const Target &target)
{
    constexpr qsizetype longest = 80;
    QStringList parts = backendIds(target.backends);
    for (const Architecture &architecture : target.architectures)
        parts.append(architecture.label().replace(u':', u'_'));
    const QString name = parts.join(u'-');
    return name.size() > longest ? name.first(longest) + u'-' + shortHash(name) : name;
}

Result<void> chooseFolders(Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const auto folder = [&](const QString &pinned, const QString &kind) -> QString {
        const QString variant = targetFolderName(configuration.target);
        if (inputs.portable)
            return inputs.checkout.name + u'-' + kind + u'-' + variant;
        return pinned.isEmpty()
                   ? inputs.dataFolder + u'/' + kind + "s/" + inputs.checkout.name + u'/' + variant
                   : absolutePath(pinned);
    };
    configuration.buildFolder = folder(inputs.choices.buildFolder, "build");
    configuration.prefix = folder(inputs.choices.prefix, "install");

    if (configuration.buildFolder == inputs.checkout.folder)
        return failure(
            Text::tr("The build folder cannot be the source folder, %1.").arg(inputs.checkout.folder));
    // CMake takes a semicolon for a list, and nvcc hands its paths to a shell without quoting them.
    static const QRegularExpression breaksCMake(R"([;\\"\n])");
    static const QRegularExpression breaksNvcc(R"([;\\"\n$`])");
    const QRegularExpression &unsafe =
        configuration.target.uses(Backend::Cuda) || configuration.target.uses(Backend::Hip) ? breaksNvcc
                                                                                            : breaksCMake;
    for (const QString &path : {inputs.checkout.folder, configuration.buildFolder, configuration.prefix}) {
        if (const auto match = unsafe.match(path); match.hasMatch())
            return failure(Text::tr("The build tools cannot take the “%1” in %2. Choose another folder.")
                               .arg(match.captured().replace(u'\n', "\\n"), path));
    }
    return {};
}

int chooseJobs(const Inputs &inputs)
{
    const Capacity &capacity = inputs.machine.capacity;
    qint64 jobs = inputs.choices.jobs > 0 ? inputs.choices.jobs : capacity.cores;
    for (const qint64 mib : {capacity.availableMemoryMib, inputs.choices.memoryMib}) {
        if (mib > 0 && inputs.recipe.memoryPerJobMib > 0)
            jobs = std::min(jobs, mib / inputs.recipe.memoryPerJobMib);
    }
    return int(std::max<qint64>(jobs, 1));
}

/// So that the installed program finds its libraries with no LD_LIBRARY_PATH.
QStringList libraryPath(const Configuration &configuration)
{
    const QString self =
        configuration.inputs.machine.platform.os == "macos" ? QString("@loader_path") : QString("$ORIGIN");
    QStringList folders{self, self + "/../lib", self + "/../lib64"};
    if (configuration.toolchain.cuda)
        folders.append(configuration.toolchain.cuda->libraryFolder);
    if (configuration.toolchain.rocm)
        folders.append(configuration.toolchain.rocm->libraryFolder);
    folders.removeAll(QString());
    return folders;
}

Facts factsOf(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const Target &target = configuration.target;
    const CudaToolkit cuda = configuration.toolchain.cuda.value_or(CudaToolkit());
    // A ROCm that we cannot see is taken to be AMD's own, which CMake knows.
    const RocmToolkit rocm = configuration.toolchain.rocm.value_or(RocmToolkit{.hasCMakeLanguage = true});
    const Compiler compiler = configuration.toolchain.compiler.value_or(Compiler());

    Facts facts{
        {"os", {inputs.machine.platform.os}},
        {"cpu", {inputs.machine.platform.cpu}},
        {"backend", backendIds(target.backends)},
        {"architectures", target.architecturesOf(Backend::Cuda) + target.architecturesOf(Backend::Hip)},
        {"cuda_architectures", target.architecturesOf(Backend::Cuda)},
        {"hip_architectures", target.architecturesOf(Backend::Hip)},
        {"hip_architectures_commas", {target.architecturesOf(Backend::Hip).join(u',')}},
        {"gpus", {inputs.choices.gpus.join(u',')}},
        {"source", {inputs.checkout.folder}},
        {"build", {configuration.buildFolder}},
        {"prefix", {configuration.prefix}},
        {"jobs", {QString::number(configuration.jobs)}},
        {"clean", {switchValue(inputs.choices.clean)}},
        {"check_command", {inputs.choices.checkCommand}},
        {"generator", {configuration.toolchain.generator}},
        {"cmake_version", {inputs.machine.tools.value("cmake").version.toString()}},
        {"cxx", {compiler.path}},
        {"cc", {compiler.cPath}},
        {"library_path", libraryPath(configuration)},
        {"nvcc", {cuda.nvcc}},
        {"cuda_root", {cuda.root}},
        {"cuda_version", {cuda.version.toString()}},
        {"cuda_on_path", {switchValue(cuda.firstOnPath)}},
        {"hipcc", {rocm.hipcc}},
        {"hip_clang", {rocm.clang}},
        {"rocm_root", {rocm.root}},
        {"rocm_version", {rocm.version.toString()}},
        {"hip_language", {switchValue(rocm.hasCMakeLanguage)}}};
    for (const Feature &feature : inputs.recipe.features)
        facts.insert("feature." + feature.name,
                     {switchValue(inputs.checkout.features.contains(feature.name))});
    return facts;
}

} // namespace

Result<Configuration> resolve(const Inputs &inputs)
{
    Configuration configuration{.inputs = inputs, .jobs = chooseJobs(inputs)};
    const Choices &choices = configuration.inputs.choices = normalised(inputs.choices, inputs.recipe);
    if (!choices.checkCommand.isEmpty() && !inputs.recipe.takesCheckCommand)
        return failure(
            Text::tr("%1 has a proof of its own and takes no check command.").arg(inputs.recipe.name));

    return chooseTarget(inputs.recipe, inputs.machine, choices)
        .and_then([&](const Target &target) {
            configuration.target = target;
            return chooseToolchain(inputs.machine, choices, target);
        })
        .and_then([&](const Toolchain &toolchain) {
            configuration.toolchain = toolchain;
            return chooseFolders(configuration);
        })
        .and_then([&] {
            configuration.facts = factsOf(configuration);
            return resolveFlags(configuration);
        })
        .transform([&] { return configuration; });
}

Inputs forAnotherMachine(const Configuration &configuration, QList<Backend> backends,
                         QStringList architectures)
{
    if (backends.isEmpty() && architectures.isEmpty()) {
        backends = configuration.target.backends;
        architectures = configuration.target.knownArchitectures();
    }
    Inputs inputs = configuration.inputs;
    inputs.portable = true;
    inputs.machine = {
        .platform = {.os = backends.contains(Backend::Metal) ? QString("macos") : QString("linux")}};

    Choices &choices = inputs.choices;
    choices.toolkit.clear();
    choices.hostCompiler.clear();
    choices.completeCheckout = false;
    choices.backends = backends;
    choices.architectures = architectures;

    // The user's own clone becomes its origin at the same commit; any other folder must be carried over.
    const Checkout &here = configuration.inputs.checkout;
    Checkout &there = inputs.checkout;
    if (!here.isClone() && isUrl(here.originUrl)) {
        there.url = here.originUrl;
        there.ref = here.ref.isEmpty() ? here.commit : here.ref;
    }
    there.name = QFileInfo(here.folder).fileName();
    if (there.name.startsWith(u'-'))
        there.name.prepend("./");
    there.folder = there.name;
    return inputs;
}

} // namespace gpusmith
