#include "model/wizard/HistoryModel.h"

#include "model/core/TextValues.h"
#include "model/source/Git.h"
#include "model/store/BuildFolder.h"
#include "model/system/Host.h"

#include <QLocale>

namespace gpusmith {

HistoryModel::HistoryModel(std::shared_ptr<const Host> host, QObject *parent)
    : QAbstractTableModel(parent)
    , m_host(std::move(host))
{}

HistoryModel::Actions HistoryModel::actionsFor(const BuildRecord &record)
{
    const bool isOver = record.status != BuildRecord::Status::Running;
    return {.canContinue = record.isUnseen || (isOver && !record.succeeded()),
            .canRebuild = isOver,
            .canUpdate = isOver && isUrl(record.profile.choices.source.location),
            .canFreeSpace = isOver};
}

void HistoryModel::reload()
{
    m_reading.start([host = m_host](const std::stop_token &) { return readHistory(*host); },
                    [this](const History &history) {
                        beginResetModel();
                        m_history = history;
                        endResetModel();
                        Q_EMIT loaded();
                    });
}

void HistoryModel::freeSpace(const BuildRecord &record)
{
    m_removal.start(
        [host = m_host, record](const std::stop_token &) {
            const qint64 mib = host->exists(record.buildFolder) ? folderMib(record.buildFolder) : 0;
            return removeBuildFolder(*host, record)
                .error_or(Text::tr("Freed %1. The installation is still there.").arg(formatSize(mib)));
        },
        [this](const Text &message) { Q_EMIT freed(message); });
}

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_history.builds.size());
}

int HistoryModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant HistoryModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole || !checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const BuildRecord &record = m_history.builds[index.row()];
    qint64 milliseconds = 0;
    for (const auto &stage : record.stageMilliseconds)
        milliseconds += stage.second;
    return QStringList{record.label().toString(), record.statusName().toString(),
                       QLocale().toString(record.started.toLocalTime(), QLocale::ShortFormat),
                       milliseconds > 0 ? formatDuration(milliseconds) : QString()}
        .at(index.column());
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QList{Text::tr("Project"), Text::tr("Result"), Text::tr("Started"), Text::tr("Took")}
        .value(section)
        .toString();
}

} // namespace gpusmith
