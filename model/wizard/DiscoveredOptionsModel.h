#pragma once

#include "model/recipe/Recipe.h"

#include <QAbstractTableModel>

namespace gpusmith {

class Draft;
class OptionDiscovery;

/// The discovered options as a table. Editing a value pins it in the draft.
class DiscoveredOptionsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Value, Help, ColumnCount };
    enum Role { ChoicesRole = Qt::UserRole, PinnedRole };

    DiscoveredOptionsModel(const OptionDiscovery &discovery, Draft &draft, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    const OptionDiscovery &m_discovery;
    Draft &m_draft;
    QList<Option> m_options;
};

} // namespace gpusmith
