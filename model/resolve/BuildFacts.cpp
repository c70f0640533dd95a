#include "model/resolve/BuildFacts.h"

#include "model/core/Placeholders.h"
#include "model/core/TextValues.h"

namespace gpusmith {
namespace {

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

/// Each build system spells the same architectures in a way of its own.
Facts architectureFacts(const Target &target)
{
    const QStringList cuda = target.architecturesOf(Backend::Cuda);
    const QStringList hip = target.architecturesOf(Backend::Hip);
    QStringList numbers;
    QStringList dotted;
    QStringList real;
    QStringList dottedBefore10;
    QStringList gencodeFrom10;
    for (const Architecture &architecture : target.architectures) {
        if (architecture.backend != Backend::Cuda)
            continue;
        const QString &number = architecture.base;
        const QString withDot = QString(number).insert(number.size() - 1, u'.');
        const QString letter = architecture.suffix.section(u'-', 0, 0);
        numbers << number;
        dotted << withDot + letter
                      + (architecture.asksForPtx || architecture.suffix.endsWith("-virtual") ? QString("+PTX")
                                                                                             : QString());
        real << number + "-real";
        if (number.size() < 3)
            dottedBefore10 << withDot;
        else
            gencodeFrom10 << "-gencode" << QString("arch=compute_%1,code=sm_%1").arg(number + letter);
    }
    return {{"architectures", cuda + hip},
            {"guessed_backends", backendIds(target.guessed)},
            {"cuda_architectures", cuda},
            {"cuda_numbers", numbers},
            {"cuda_architecture_count", {QString::number(cuda.size())}},
            {"cuda_dotted", dotted},
            {"cuda_real", real},
            {"cuda_dotted_before_10", dottedBefore10},
            {"cuda_gencode_from_10", gencodeFrom10},
            {"hip_architectures", hip},
            {"hip_architectures_commas", {hip.join(u',')}}};
}

Facts toolFacts(const Toolchain &toolchain, const Machine &machine)
{
    const CudaToolkit cuda = toolchain.cuda.value_or(CudaToolkit());
    // What we cannot see is taken to be complete: AMD's own ROCm, which CMake knows, and a Python with all
    // parts.
    const RocmToolkit rocm = toolchain.rocm.value_or(RocmToolkit{.hasCMakeLanguage = true});
    const Python python =
        toolchain.python.value_or(Python{.path = "python3", .hasHeaders = true, .canMakeVenv = true});
    const Compiler compiler = toolchain.compiler.value_or(Compiler());
    return {{"generator", {toolchain.generator}},
            {"cmake_version", {machine.tools.value("cmake").version.toString()}},
            {"has_ccache", {switchValue(machine.tools.contains("ccache"))}},
            {"has_libcuda", {switchValue(machine.nvidiaDriver.hasLibrary)}},
            {"in_container", {switchValue(machine.platform.isContainer)}},
            {"cxx", {compiler.path}},
            {"cc", {compiler.cPath}},
            {"nvcc", {cuda.nvcc}},
            {"cuda_root", {cuda.root}},
            {"cuda_version", {cuda.version.toString()}},
            {"cuda_on_path", {switchValue(cuda.firstOnPath)}},
            {"hipcc", {rocm.hipcc}},
            {"hip_clang", {rocm.clang}},
            {"hip_clang_c", {rocm.clang.endsWith("++") ? rocm.clang.chopped(2) : QString()}},
            {"rocm_root", {rocm.root}},
            {"rocm_version", {rocm.version.toString()}},
            {"hip_language", {switchValue(rocm.hasCMakeLanguage)}},
            {"python", {python.path}},
            {"python_version", {python.version.toString()}},
            {"python_headers", {switchValue(python.hasHeaders)}},
            {"python_makes_venv", {switchValue(python.canMakeVenv || python.isOfVenv)}},
            {"users_venv", {switchValue(python.isOfVenv)}}};
}

} // namespace

Facts factsOf(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    Facts facts{
        {"os", {inputs.machine.platform.os}},
        {"cpu", {inputs.machine.platform.cpu}},
        {"backend", backendIds(configuration.target.backends)},
        {"gpus", {inputs.choices.gpus.join(u',')}},
        {"source", {inputs.checkout.folder}},
        {"users_checkout", {switchValue(!inputs.checkout.isOurClone)}},
        {"build", {configuration.buildFolder}},
        {"prefix", {configuration.prefix}},
        {"venv", {configuration.venv}},
        {"jobs", {inputs.portable ? QString(placeholder::jobCount) : QString::number(configuration.jobs)}},
        {"clean", {switchValue(inputs.choices.clean)}},
        {"extra", inputs.choices.extraArguments},
        {"check_command", {inputs.choices.checkCommand}},
        {"library_path", libraryPath(configuration)}};
    facts["paced_jobs"] = facts["queued_jobs"] = facts.value("jobs");
    facts.insert(architectureFacts(configuration.target));
    facts.insert(toolFacts(configuration.toolchain, inputs.machine));
    for (const Feature &feature : inputs.recipe.features)
        facts.insert("feature." + feature.name,
                     {switchValue(inputs.checkout.features.contains(feature.name))});
    return facts;
}

} // namespace gpusmith
