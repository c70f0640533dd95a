#include "model/machine/Probes.h"
#include "model/place/Container.h"
#include "model/place/ShellHost.h"
#include "model/place/SlurmRequest.h"
#include "tests/support/RecordedHost.h"
#include "tests/support/Suite.h"

using namespace gpusmith;
using namespace gpusmith::test;

class ClusterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void knowsWhereItIs()
    {
        RecordedHost host;
        const auto place = [&] { return clusterRoleId(host.probe().cluster.role); };
        QCOMPARE(place(), "workstation");
        host.addAnswer("/usr/bin/uname", "-n", "node7.example\n");
        host.addAnswer("/usr/bin/sinfo", "%P", "gpu*|gpu:4|64|500000|infinite\n");
        QCOMPARE(place(), "login-node");
        host.addAnswer("/usr/bin/sinfo", "-n node7 ", "node7\n");
        host.variables["SSH_CONNECTION"] = "set";
        QCOMPARE(place(), "node-session");
        host.variables["SLURM_JOB_ID"] = "7";
        QCOMPARE(place(), "allocation");

        host.addFile("/proc/self/status", "Cpus_allowed_list:\t0-63\n");
        host.addFile("/proc/meminfo", "MemTotal: 500000000 kB\nMemAvailable: 400000000 kB\n");
        host.variables.insert(
            {{"SLURMD_NODENAME", "node7"}, {"SLURM_CPUS_ON_NODE", "6"}, {"SLURM_MEM_PER_CPU", "2000"}});
        QCOMPARE(place(), "job");
        QCOMPARE(readCapacity(host).cores, 6);
        QCOMPARE(readCapacity(host).availableMemoryMib, 12000);

        host.addFile("/.dockerenv");
        host.addFile("/proc/sys/kernel/osrelease", "6.6.87.2-microsoft-standard-WSL2");
        QVERIFY(host.probe().platform.isContainer && host.probe().platform.isWsl);
    }

    void readsPartitionsAndLeavesTheUsersFlagsAlone()
    {
        const QList<Partition> partitions = parsePartitions(
            "cpu*|(null)|128|256000|1-00:00:00\nbig|(null)|32|64000|30:00\nbig|gpu:a100:4(S:0-1),shard:16|64+|512000+|30:00\n");
        QCOMPARE(partitions.size(), 2);
        QCOMPARE(partitions[0].limitMinutes, 1440);
        QCOMPARE(partitions[1].gpuType
                     + QString::number(partitions[1].gpusPerNode * partitions[1].limitMinutes),
                 "a100120");
        QCOMPARE(placementArguments({}, partitions).join(u' '), "--partition=big --gpus-per-node=1");
        QCOMPARE(
            placementArguments({.sbatchArguments = {"-p", "big", "--gres gpu:2", "--time=5"}}, partitions)
                .join(u' '),
            "-pbig --gres=gpu:2");
        QCOMPARE(
            parseModules(
                "/apps/modules:\ncuda/\ncuda/12.4(default)\ncuda/latest(@cuda/12.4)\nhidden/1 <H>\ngcc\n")
                .join(u' '),
            "cuda/12.4 cuda/latest hidden/1 gcc");
    }

    void aShellIsAllThatAnotherMachineNeeds()
    {
        ShellHost host({{"sh"}});
        QVERIFY(host.connect({}));
        const QString awkward = "a 'b' \"c\" $(d) `e`;\n日本語";
        const ProcessResult result = host.run(
            {{"sh", "-c", R"(printf %s "$0"; printf %s "$WORD" >&2; exit 3)", awkward}, {{"WORD", awkward}}},
            {});
        QCOMPARE(result.output, awkward);
        QCOMPARE(result.errors, awkward);
        QCOMPARE(result.exitCode, 3);
        QCOMPARE(host.run({{"no-such-program"}}, {}).end, ProcessResult::End::NotStarted);
        QVERIFY(host.stat("/usr").isFolder && host.list("/usr").contains("bin")
                && !host.findProgram("sh").isEmpty());
        QVERIFY(!ShellHost({{"sh", "-c", "exit 1"}}).connect({}));
    }

    void eachRuntimePassesGpusAndFoldersThrough()
    {
        const auto commandOf = [](const QString &runtime) {
            const Container container{runtime, "nvcr.io/a/b:1", "/data", "1000:100", true, false, {"/src"}};
            return container.command().join(u' ') + " | " + container.pullCommands().value(2, {}).join(u' ');
        };
        VERIFY_CONTAINS(
            commandOf("docker"),
            "--user=1000:100 --ulimit=memlock=-1 --gpus=all --volume=/src:/src --env=CUDA_VISIBLE_DEVICES");
        VERIFY_CONTAINS(commandOf("podman"),
                        "--userns=keep-id --security-opt=label=disable --device=nvidia.com/gpu=all");
        VERIFY_CONTAINS(commandOf("apptainer"), "apptainer exec --nv --bind /src /data/images/");
        VERIFY_CONTAINS(commandOf("enroot"), "docker://nvcr.io#a/b:1");
        VERIFY_CONTAINS((Container{"enroot", "docker.io/a/b"}.pullCommands().at(2).join(u' ')),
                        " docker://a/b");
        QCOMPARE((Container{"podman", "a/b:1.0"}.pullCommands().first().last()), "docker.io/a/b:1.0");
        QVERIFY((Container{.runtime = "docker", .hasAmdGpus = true, .amdGroup = "993"}.command().contains(
            "--group-add=993")));
    }

    void seesThroughADockerThatIsRootlessOrPodman()
    {
        RecordedHost host;
        host.addAnswer("/usr/bin/docker", "info",
                       "[name=seccomp,profile=builtin name=rootless name=cgroupns]\n");
        QCOMPARE(Container::findRuntime(host, {.container = "a"}), "docker");
        QCOMPARE(Container::userIdsFor(host, "docker"), "0:0");
        host.addAnswer("/usr/bin/docker", "--version", "podman version 4.3.1\n");
        QCOMPARE(Container::findRuntime(host, {.container = "a"}), "podman");
    }
};

REGISTER_SUITE(ClusterTest)
#include "ClusterTest.moc"
