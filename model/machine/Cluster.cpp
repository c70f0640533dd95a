#include "model/machine/Cluster.h"

#include "model/system/Host.h"

#include <QRegularExpression>

namespace gpusmith {

namespace {

/// "--partition gpu", "-p gpu" and "-pgpu" as one word or as two become a name and a value.
QList<std::pair<QString, QString>> sbatchFlags(const Site &site)
{
    static const QRegularExpression flag(R"(\A(?|(--[\w-]+)[= ]?|(-\w) ?)(.*))");
    QList<std::pair<QString, QString>> flags;
    for (const QString &word : site.sbatchArguments) {
        if (const auto match = flag.match(word.trimmed()); match.hasMatch())
            flags.emplace_back(match.captured(1), match.captured(2));
        else if (!flags.isEmpty())
            flags.last().second = word;
    }
    return flags;
}

} // namespace

QString placeId(Place place)
{
    switch (place) {
    case Place::Workstation:
        return "workstation";
    case Place::LoginNode:
        return "login-node";
    case Place::Job:
        return "job";
    case Place::Allocation:
        return "allocation";
    case Place::NodeSession:
        return "node-session";
    }
    std::unreachable();
}

Text describe(Place place)
{
    switch (place) {
    case Place::Workstation:
        return Text::tr("A workstation");
    case Place::LoginNode:
        return Text::tr("A cluster's login node");
    case Place::Job:
        return Text::tr("Inside a Slurm job");
    case Place::Allocation:
        return Text::tr("The shell of an allocation, on the login node");
    case Place::NodeSession:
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

std::optional<QString> sbatchValue(const Site &site, const QString &name, QChar letter)
{
    std::optional<QString> found;
    for (const auto &[flag, value] : sbatchFlags(site)) {
        if (flag == "--" + name || flag == u'-' + QString(letter))
            found = value;
    }
    return found;
}

QStringList sbatchWords(const Site &site)
{
    QStringList words;
    for (const auto &[flag, value] : sbatchFlags(site))
        words << flag + (flag.startsWith("--") && !value.isEmpty() ? QString("=") : QString()) + value;
    return words;
}

std::optional<Partition> choosePartition(const Site &site, const QList<Partition> &partitions)
{
    if (const std::optional<QString> named = sbatchValue(site, "partition", u'p')) {
        const auto found = std::ranges::find(partitions, named->section(u',', 0, 0), &Partition::name);
        return found == partitions.end() ? std::nullopt : std::optional(*found);
    }
    if (partitions.isEmpty())
        return std::nullopt;
    return std::ranges::min(partitions, {}, [](const Partition &each) {
        return std::pair(each.gpusPerNode == 0, !each.isDefault);
    });
}

QStringList placementArguments(const Site &site, const QList<Partition> &partitions)
{
    static const QRegularExpression placing(
        "^(-[pAqCwxMG]|--(partition|account|qos|constraint|nodelist|exclude|reservation|clusters|gres|gpus|gpus-per-node)=)");
    QStringList arguments = sbatchWords(site).filter(placing);
    const std::optional<Partition> partition = choosePartition(site, partitions);
    if (partition && !sbatchValue(site, "partition", u'p'))
        arguments << "--partition=" + partition->name;
    const bool namesGpus =
        sbatchValue(site, "gres") || sbatchValue(site, "gpus", u'G') || sbatchValue(site, "gpus-per-node");
    if (partition && partition->gpusPerNode > 0 && !namesGpus)
        arguments << "--gpus-per-node=1";
    return arguments;
}

} // namespace gpusmith
