#include "model/machine/OpenSite.h"

#include "model/core/Capture.h"
#include "model/core/Hash.h"
#include "model/core/TextFile.h"
#include "model/core/TextValues.h"
#include "model/machine/Container.h"
#include "model/machine/MachineFile.h"
#include "model/machine/Probes.h"
#include "model/machine/ShellHost.h"
#include "model/system/Folders.h"
#include "model/system/LoadedHost.h"

#include <QDateTime>
#include <QFileInfo>

namespace gpusmith {

using namespace std::chrono_literals;

namespace {

Finding setupFailure(const Site &site, const QString &said, const QStringList &offered)
{
    constexpr qsizetype longestEvidence = 600;
    const QString module =
        capture(said, R"((?:are\s+unknown:|as\s+requested:|modulefile for)\s+["']([^"']+))");
    if (module.isEmpty() && (!said.contains("module: command not found") || site.modules.isEmpty()))
        return {.cause = "setup-failed",
                .message = Text::tr("The site's set-up failed."),
                .evidence = said.trimmed().right(longestEvidence)};
    if (module.isEmpty())
        return {.cause = "env-module-not-found",
                .message = Text::tr("There are no environment modules here, so %1 cannot be loaded.")
                               .arg(site.modules.join(", "))};

    Finding finding{.cause = "env-module-not-found",
                    .message = Text::tr("There is no module %1.").arg(module)};
    if (offered.contains(module)) {
        finding.message = Text::tr("The module %1 can be loaded only after others.").arg(module);
        finding.fixes = {{Text::tr("This lists them:"), "module spider " + module}};
        return finding;
    }
    const auto family = [](const QString &name) { return name.section(u'/', 0, 0).toLower(); };
    QStringList families;
    std::ranges::transform(offered, std::back_inserter(families), family);
    QStringList close = offered;
    close.removeIf([&, closest = closestTo(family(module), families)](const QString &name) {
        return family(name) != closest;
    });
    if (!close.isEmpty())
        finding.message = Text::tr("There is no module %1. Close matches: %2.").arg(module, summarise(close));
    return finding;
}

class Opener
{
public:
    Opener(const std::shared_ptr<const Host> &base, const ProbeHints &hints, std::stop_token stop)
        : m_hints(hints)
        , m_site(hints.site)
        , m_stop(std::move(stop))
        , m_opened{.host = base}
    {}

    OpenedSite open()
    {
        // A cluster's set-up may be for another kind of processor than the login node's.
        if (!m_site.isElsewhere())
            load();
        m_opened.containerRuntime = Container::findRuntime(*m_opened.host, m_site);
        const bool hasImage = !m_site.container.isEmpty() && m_site.machineFile.isEmpty() && findImage();

        if (!m_site.machineFile.isEmpty())
            readDescription();
        else if (m_site.slurm)
            describeNode(hasImage);
        else if (m_site.container.isEmpty())
            m_opened.toolHost = m_opened.host;
        else if (hasImage)
            m_opened.toolHost = enter(container().command(), Text::tr("The container could not be started."));
        return m_opened;
    }

private:
    void load()
    {
        const Host &host = *m_opened.host;
        if (m_site.loadsAnything()) {
            const ProcessResult loaded =
                host.run({loadingCommand(m_site) + QStringList{"env", "-0"}}, {QDeadlineTimer(2min), m_stop});
            if (!loaded.succeeded())
                m_opened.problems << setupFailure(m_site, loaded.errors, offeredModules());
            for (const QString &entry : loaded.output.split(QChar::Null, Qt::SkipEmptyParts))
                m_variables.insert(entry.section(u'=', 0, 0), entry.section(u'=', 1));
            for (const QString &entry : loaded.succeeded()
                                            ? host.run({{"env", "-0"}}, {}).output.split(QChar::Null)
                                            : QStringList()) {
                if (const QString name = entry.section(u'=', 0, 0); !m_variables.contains(name))
                    m_removed << name;
            }
        }
        if (const QString prefix = toolsPrefix(m_site, m_hints.dataFolder); !prefix.isEmpty()) {
            m_opened.awaitsDownloads = !host.exists(toolsMark(prefix));
            if (!m_opened.awaitsDownloads)
                m_variables["PATH"] =
                    prefix + "/bin:" + m_variables.value("PATH", host.pathFolders().join(u':'));
        }
        m_opened.host = std::make_shared<LoadedHost>(m_opened.host, m_variables, m_removed);
    }

    QStringList offeredModules() const
    {
        Machine machine;
        recordProbeResult(machine, {},
                          probeModules({*m_opened.host, m_hints, {QDeadlineTimer(30s), m_stop}}));
        return machine.cluster.modules;
    }

    Container container() const
    {
        const Host &host = *m_opened.host;
        Container entered{.runtime = m_opened.containerRuntime,
                          .image = m_site.container,
                          .dataFolder = m_hints.dataFolder,
                          .userIds = Container::userIdsFor(host, m_opened.containerRuntime),
                          .hasNvidiaGpus =
                              host.exists("/dev/nvidiactl") || host.exists("/usr/lib/wsl/lib/nvidia-smi"),
                          .hasAmdGpus = host.exists("/dev/kfd"),
                          .amdGroup = Container::amdGroupOn(host)};
        if (host.exists(m_hints.venv))
            entered.mounts << m_hints.venv;
        return entered;
    }

    bool findImage()
    {
        const QString &runtime = m_opened.containerRuntime;
        if (runtime.isEmpty() || m_opened.host->findProgram(runtime).isEmpty()) {
            m_opened.problems << Finding{
                .cause = "missing-tool",
                .message = Text::tr("No container runtime was found. Looked for: %1.")
                               .arg(runtime.isEmpty() ? Container::runtimes().join(", ") : runtime)};
            return false;
        }
        if (m_site.container.startsWith(u'/') && !m_opened.host->exists(m_site.container)) {
            m_opened.problems += badInput(Text::tr("There is no file %1.").arg(m_site.container));
            return false;
        }
        const bool isHere =
            m_opened.host->run({container().presenceTest()}, {QDeadlineTimer(30s), m_stop}).succeeded();
        m_opened.awaitsDownloads |= !isHere;
        return isHere;
    }

    std::shared_ptr<const Host> enter(const QStringList &way, const Text &ifItFails)
    {
        auto shell =
            std::make_shared<ShellHost>(Command{way + QStringList{"sh"}, m_variables, {}, m_removed});
        const auto connected = shell->connect(m_stop);
        if (connected)
            return shell;
        const Finding ofSetup =
            setupFailure(m_site, connected.error(), m_site.slurm ? offeredModules() : QStringList());
        m_opened.problems << (ofSetup.cause == "setup-failed" ? Finding{"site-unreachable", Severity::Blocker,
                                                                        ifItFails, ofSetup.evidence}
                                                              : ofSetup);
        return nullptr;
    }

    void readDescription()
    {
        const Result<Machine> described = readMachine(m_site.machineFile);
        m_opened.description = described.value_or(unknownMachine());
        if (!described)
            m_opened.problems += badInput(described.error());
    }

    /// Before the node has been seen, only its partition's label hints at the maker of its GPUs.
    Container containerOn(const Partition &partition) const
    {
        static const QRegularExpression amd(R"(^(amd|mi\d|gfx))", QRegularExpression::CaseInsensitiveOption);
        Container entered = container();
        entered.hasAmdGpus = partition.gpuType.contains(amd);
        entered.hasNvidiaGpus = partition.gpusPerNode > 0 && !entered.hasAmdGpus;
        return entered;
    }

    /// Through a short job, unless one has answered for the same nodes today.
    void describeNode(bool hasImage)
    {
        const QList<Partition> partitions = listPartitions(*m_opened.host, {QDeadlineTimer(30s), m_stop});
        const QStringList way =
            QStringList{"srun",       "--quiet", "--unbuffered", "--job-name=gpusmith-probe",
                        "--ntasks=1", "--time=3"}
            + placementArguments(m_site, partitions) + loadingCommand(m_site)
            + (hasImage
                   ? containerOn(choosePartition(m_site, partitions).value_or(Partition{.gpusPerNode = 1}))
                         .command()
                   : QStringList());
        const QString file =
            cacheFolder() + "/nodes/"
            + shortHash(
                (way + QStringList{m_hints.toolkit, m_hints.hostCompiler, m_hints.python, m_hints.venv})
                    .join(u'\n'))
            + ".json";
        const bool isFresh = QFileInfo(file).lastModified().addDays(1) > QDateTime::currentDateTime();
        m_opened.description = unknownMachine();

        if (const Result<Machine> known = readMachine(file);
            known
            && (m_hints.jobs == ProbeHints::Jobs::Never
                || (isFresh && m_hints.jobs == ProbeHints::Jobs::IfNeeded))) {
            m_opened.description = *known;
        } else if (m_hints.jobs == ProbeHints::Jobs::Never || m_opened.awaitsDownloads) {
            return;
        } else if (partitions.isEmpty()) {
            m_opened.problems << Finding{.cause = "slurm-not-found",
                                         .message =
                                             Text::tr("There is no Slurm here, or it does not answer."),
                                         .evidence = "sinfo"};
        } else if (const auto node =
                       enter(way, Text::tr("Slurm did not start the short job that looks at a node."))) {
            m_opened.description = probeAll(*node, m_hints, m_stop);
            if (!m_stop.stop_requested())
                std::ignore = writeTextFile(file, writeMachine(*m_opened.description));
        }
    }

    static Machine unknownMachine() { return {.platform = {.os = "linux"}, .hasUnknownTools = true}; }

    const ProbeHints &m_hints;
    const Site &m_site;
    std::stop_token m_stop;
    OpenedSite m_opened;
    Variables m_variables;
    QStringList m_removed;
};

} // namespace

OpenedSite openSite(const std::shared_ptr<const Host> &base, const ProbeHints &hints,
                    const std::stop_token &stop)
{
    OpenedSite opened = Opener(base, hints, stop).open();
    if (opened.description)
        markRequested(*opened.description, hints);
    return opened;
}

QString toolsMark(const QString &prefix)
{
    return prefix + "/.complete";
}

} // namespace gpusmith
