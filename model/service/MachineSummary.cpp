#include "model/service/MachineSummary.h"

#include "model/checks/MachineChecks.h"
#include "model/checks/Packages.h"
#include "model/core/Architecture.h"
#include "model/core/TextValues.h"

namespace gpusmith {
namespace {

using State = SummaryRow::State;

Text joined(QStringList parts, const QString &separator = " · ")
{
    parts.removeAll(QString());
    return Text::verbatim(parts.join(separator));
}

SummaryRow gpuRow(const Gpu &gpu, const Machine &machine)
{
    const QString architecture =
        Architecture::parse(gpu.architecture).transform(&Architecture::label).value_or(QString());
    Text detail = joined({"GPU " + QString::number(gpu.index), architecture,
                          gpu.memoryMib.transform(formatSize).value_or(QString())});
    if (const NvidiaDriver &driver = machine.nvidiaDriver;
        gpu.vendor == Vendor::Nvidia && !driver.version.isEmpty()) {
        detail = driver.newestCuda.isNull() ? Text::tr("%1 · driver %2").arg(detail, driver.version)
                                            : Text::tr("%1 · driver %2, for CUDA up to %3")
                                                  .arg(detail, driver.version, driver.newestCuda.toString());
    }
    if (gpu.usable())
        return {Text::verbatim(gpu.name), State::Ready, detail};
    return {Text::verbatim(gpu.name), gpu.hidden ? State::Absent : State::Problem,
            Text::tr("%1. %2").arg(detail, gpu.obstacle)};
}

template<typename Toolkit>
Text toolkitList(const QList<Toolkit> &toolkits)
{
    QStringList lines;
    for (const Toolkit &toolkit : toolkits)
        lines.append(toolkit.version.toString() + " · " + toolkit.root);
    return joined(lines, "\n");
}

class Summariser
{
public:
    Summariser(const Machine &machine, const QStringList &pending)
        : m_machine(machine)
        , m_pending(pending)
    {}

    QList<SummaryRow> gpus() const
    {
        QList<SummaryRow> rows;
        for (const Gpu &gpu : m_machine.gpus)
            rows.append(gpuRow(gpu, m_machine));
        const QStringList probes{"nvidia", "amd", "intel", "apple"};
        SummaryRow rest = row({Text::tr("No GPU found"), State::Absent,
                               Text::tr("You can still build for one: choose its card under Options.")},
                              probes);
        if (rest.state == State::Pending)
            rest.title = Text::tr("Looking for GPUs");
        else if (!rest.findings.isEmpty())
            rest = {Text::tr("GPU driver"), State::Problem, {}, rest.findings};
        if (rows.isEmpty() || !rest.findings.isEmpty())
            rows.append(rest);
        return rows;
    }

    QList<SummaryRow> backends() const
    {
        QStringList devices;
        for (const VulkanDevice &device : m_machine.vulkan.devices)
            devices.append(device.name);
        QList<SummaryRow> rows{backend(Backend::Cuda, toolkitList(m_machine.cudaToolkits), {"cuda"}),
                               backend(Backend::Hip, toolkitList(m_machine.rocmToolkits), {"rocm"}),
                               backend(Backend::Vulkan,
                                       devices.isEmpty() ? Text::tr("Can compile; no Vulkan GPU was seen")
                                                         : joined(devices, "\n"),
                                       {"vulkan", "glslc"})};
        if (m_machine.platform.os == "macos")
            rows.append(backend(Backend::Metal, joined({m_machine.tools.value("metal").version.toString()}),
                                {"apple"}));
        return rows;
    }

    QList<SummaryRow> tools() const
    {
        QStringList compilers;
        for (const Compiler &compiler : m_machine.compilers)
            compilers.append(compiler.family + u' ' + compiler.version.toString());
        compilers.removeDuplicates();
        SummaryRow compiler{Text::tr("Compilers"), State::Ready, joined(compilers, ", ")};
        if (compilers.isEmpty())
            compiler = {compiler.title,
                        State::Problem,
                        {},
                        {missingTool(m_machine, "compiler", Text::tr("No C++ compiler was found."))}};
        QStringList versions;
        for (const Python &python : m_machine.pythons)
            versions.append(python.version.toString());
        versions.removeDuplicates();
        SummaryRow pythons{Text::verbatim("Python"), State::Ready, joined(versions, ", ")};
        if (versions.isEmpty())
            pythons = {pythons.title, State::Absent, Text::tr("Not found; Python projects need it")};
        return {row(compiler, {"compilers"}),
                tool("cmake", "CMake", {}),
                tool("ninja", "ninja",
                     m_machine.tools.contains("make") ? Text::tr("Not found; make is used instead") : Text()),
                tool("git", "git", Text::tr("Not found; needed only to clone")),
                tool("git-lfs", "Git LFS", Text::tr("Not found; few projects need it")),
                row(pythons, {"python"}),
                tool("ccache", "ccache", Text::tr("Not found; it makes rebuilds faster"))};
    }

    QList<SummaryRow> resources() const
    {
        const Capacity &capacity = m_machine.capacity;
        const Text disk = capacity.freeDiskMib ? Text::tr("%1 free").arg(formatSize(*capacity.freeDiskMib))
                                               : Text::tr("Unknown");
        return {
            row({Text::tr("System"), State::Ready, joined({m_machine.platform.name, m_machine.platform.cpu})},
                {"platform"}),
            row({Text::tr("Place"), State::Ready, place()}, {"platform", "slurm"}),
            row({Text::tr("Cores"), State::Ready, Text::tr("%1 usable").arg(capacity.cores)}, {"capacity"}),
            row({Text::tr("Memory"), State::Ready,
                 Text::tr("%1 available of %2")
                     .arg(formatSize(capacity.availableMemoryMib), formatSize(capacity.memoryMib))},
                {"capacity"}),
            row({Text::tr("Disk"), State::Ready, disk}, {"capacity"})};
    }

private:
    Text place() const
    {
        const Text place = describe(m_machine.cluster.role);
        if (m_machine.platform.isContainer)
            return m_machine.cluster.role == ClusterRole::Workstation
                       ? Text::tr("In a container")
                       : Text::tr("%1, in a container").arg(place);
        return m_machine.platform.isWsl ? Text::verbatim("WSL") : place;
    }

    /// \a answer, unless one of the probes behind it is still running or has failed.
    SummaryRow row(SummaryRow answer, const QStringList &probes) const
    {
        for (const QString &probe : probes) {
            if (m_pending.contains(probe))
                return {answer.title, State::Pending, Text::tr("Checking…")};
            if (m_machine.problems.contains(probe)) {
                answer.state = State::Problem;
                answer.findings = m_machine.problems.value(probe) + answer.findings;
            }
        }
        return answer;
    }

    SummaryRow backend(Backend which, const Text &detail, const QStringList &probes) const
    {
        const Text title = Text::verbatim(backendName(which));
        const Findings lacks = checkBackend(m_machine, which);
        if (lacks.isEmpty())
            return row({title, State::Ready, detail}, probes);
        // What to install matters only to those who have such a GPU.
        const auto wantsIt = [&](const Gpu &gpu) { return nativeBackend(gpu.vendor) == which; };
        if (std::ranges::any_of(m_machine.gpus, wantsIt))
            return row({title, State::Problem, {}, lacks}, probes);
        return row({title, State::Absent, lacks.first().message}, probes);
    }

    /// Without \a ifAbsent, no build can do without it.
    SummaryRow tool(const QString &name, const QString &title, const Text &ifAbsent) const
    {
        SummaryRow answer{Text::verbatim(title), State::Absent, ifAbsent};
        if (m_machine.tools.contains(name))
            answer = {answer.title, State::Ready, joined({m_machine.tools.value(name).version.toString()})};
        else if (ifAbsent.isEmpty())
            answer = {answer.title,
                      State::Problem,
                      {},
                      {missingTool(m_machine, name, Text::tr("%1 was not found.").arg(title))}};
        return row(answer, name == "ninja" ? QStringList{name, "make"} : QStringList{name});
    }

    const Machine &m_machine;
    const QStringList &m_pending;
};

} // namespace

MachineSummary summariseMachine(const Machine &machine, const QStringList &pendingProbes, const Site &site)
{
    const Summariser summariser(machine, pendingProbes);
    MachineSummary summary{summariser.gpus(), summariser.backends(), summariser.tools(),
                           summariser.resources(), machine.placeProblems};
    for (const SummaryRow &row : summary.gpus + summary.backends + summary.tools)
        summary.findings += row.findings;
    if (pendingProbes.isEmpty())
        summary.findings += checkToolkitsServeGpus(machine);
    summary.findings = withInstallFixes(ranked(summary.findings), packageContextOf(machine, site));
    return summary;
}

} // namespace gpusmith
