#include "model/machine/Cluster.h"

#include "model/system/Host.h"

#include <QRegularExpression>

namespace gpusmith {

QString clusterRoleId(ClusterRole place)
{
    switch (place) {
    case ClusterRole::Workstation:
        return "workstation";
    case ClusterRole::LoginNode:
        return "login-node";
    case ClusterRole::Job:
        return "job";
    case ClusterRole::Allocation:
        return "allocation";
    case ClusterRole::NodeSession:
        return "node-session";
    }
    std::unreachable();
}

Text describe(ClusterRole place)
{
    switch (place) {
    case ClusterRole::Workstation:
        return Text::tr("A workstation");
    case ClusterRole::LoginNode:
        return Text::tr("A cluster's login node");
    case ClusterRole::Job:
        return Text::tr("Inside a Slurm job");
    case ClusterRole::Allocation:
        return Text::tr("The shell of an allocation, on the login node");
    case ClusterRole::NodeSession:
        return Text::tr("A compute node, outside any job");
    }
    std::unreachable();
}

QList<Partition> listPartitions(const Host &host, const ProcessControl &control)
{
    return parsePartitions(host.run({{"sinfo", "-h", "-e", "-o", "%P|%G|%c|%m|%l"}}, control).output);
}

QList<Partition> parsePartitions(const QString &listing)
{
    static const QRegularExpression gpus(R"((?:^|,)gpu(?::([^:,(]+))?:(\d+))");
    QList<Partition> partitions;
    for (const QString &line : listing.split(u'\n')) {
        const QStringList fields = QString(line).remove(u'+').split(u'|');
        if (fields.size() != 5)
            continue;
        const QRegularExpressionMatch gpu = gpus.match(fields[1]);
        const Partition partition{.name = QString(fields[0]).remove(u'*'),
                                  .isDefault = fields[0].endsWith(u'*'),
                                  .gpuType = gpu.captured(1),
                                  .gpusPerNode = gpu.captured(2).toInt(),
                                  .cpusPerNode = fields[2].toInt(),
                                  .memoryMib = fields[3].toLongLong(),
                                  .limitMinutes = parseSlurmMinutes(fields[4])};
        // There is a line for each kind of node. Those with GPUs are the ones that matter.
        const auto known = std::ranges::find(partitions, partition.name, &Partition::name);
        if (known == partitions.end())
            partitions.append(partition);
        else if (known->gpusPerNode == 0 && partition.gpusPerNode > 0)
            *known = partition;
    }
    return partitions;
}

QStringList parseModules(const QString &terseListing)
{
    // Folders end in a colon or a slash, and marks such as (default) or <H> follow a name.
    static const QRegularExpression entry(R"(^([\w.+@-][\w.+@/-]*[\w+])(?: ?[(<].*)?$)",
                                          QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch &match : entry.globalMatch(terseListing))
        names << match.captured(1);
    names.removeDuplicates();
    return names;
}

qint64 parseSlurmMinutes(const QString &text)
{
    const bool hasDays = text.contains(u'-');
    QList<qint64> parts;
    for (const QString &part : text.section(u'-', -1).split(u':'))
        parts << part.toInt();
    if (!hasDays && parts.size() < 3)
        parts.prepend(0);
    const qint64 days = hasDays ? text.section(u'-', 0, 0).toInt() : 0;
    return (days * 24 + parts.value(0)) * 60 + parts.value(1) + (parts.value(2) > 0 ? 1 : 0);
}

} // namespace gpusmith
