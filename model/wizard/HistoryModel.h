#pragma once

#include "model/store/History.h"
#include "model/system/LatestCall.h"

#include <QAbstractTableModel>

namespace gpusmith {

/// The recent builds, read on a worker thread.
class HistoryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Title, Status, Started, Duration, ColumnCount };

    /// What can be done with a build.
    struct Actions
    {
        bool canContinue = false;
        bool canRebuild = false;
        bool canUpdate = false;
        bool canFreeSpace = false;
    };
    static Actions actionsFor(const BuildRecord &record);

    explicit HistoryModel(std::shared_ptr<const Host> host, QObject *parent = nullptr);

    void reload();
    void freeSpace(const BuildRecord &record);

    bool isLoading() const { return m_reading.isPending(); }
    const History &history() const { return m_history; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void loaded();
    void freed(const gpusmith::Text &message);

private:
    std::shared_ptr<const Host> m_host;
    History m_history;
    LatestCall m_reading;
    LatestCall m_removal;
};

} // namespace gpusmith
