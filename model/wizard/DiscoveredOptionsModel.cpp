#include "model/wizard/DiscoveredOptionsModel.h"

#include "model/core/TextValues.h"
#include "model/service/Draft.h"
#include "model/service/OptionDiscovery.h"

namespace gpusmith {

DiscoveredOptionsModel::DiscoveredOptionsModel(const OptionDiscovery &discovery, Draft &draft,
                                               QObject *parent)
    : QAbstractTableModel(parent)
    , m_discovery(discovery)
    , m_draft(draft)
{
    connect(&discovery, &OptionDiscovery::changed, this, [this] {
        beginResetModel();
        m_options = m_discovery.options();
        endResetModel();
    });
    connect(&draft, &Draft::settled, this, [this] {
        if (!m_options.isEmpty())
            Q_EMIT dataChanged(index(0, Name), index(rowCount() - 1, Value));
    });
}

int DiscoveredOptionsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_options.size());
}

int DiscoveredOptionsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant DiscoveredOptionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Option"), tr("Value"), tr("What it does")}.value(section);
}

QVariant DiscoveredOptionsModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Option &option = m_options[index.row()];
    const QString value = m_draft.choices().options.value(option.name, option.defaultValue);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return QStringList{option.name, value, option.help.toString()}.at(index.column());
    case Qt::CheckStateRole:
        if (index.column() == Value && option.type == Option::Type::Bool)
            return parseSwitch(value).value_or(false) ? Qt::Checked : Qt::Unchecked;
        return {};
    case Qt::ToolTipRole: // A tool tip is rich text, and these are the project's words.
        return QString("<p>" + option.help.toString().toHtmlEscaped() + "</p>");
    case ChoicesRole:
        return option.choices;
    case PinnedRole:
        return m_draft.choices().options.contains(option.name);
    default:
        return {};
    }
}

Qt::ItemFlags DiscoveredOptionsModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    if (!index.isValid() || index.column() != Value)
        return usual;
    return usual
           | (m_options[index.row()].type == Option::Type::Bool ? Qt::ItemIsUserCheckable
                                                                : Qt::ItemIsEditable);
}

bool DiscoveredOptionsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || index.column() != Value || (role != Qt::EditRole && role != Qt::CheckStateRole))
        return false;
    const Option option = m_options[index.row()];
    const QString text =
        role == Qt::CheckStateRole ? switchValue(value.toInt() == Qt::Checked) : value.toString();
    m_draft.edit([&](Choices &choices) {
        if (text == option.defaultValue && !m_discovery.wasPinned(option.name))
            choices.options.remove(option.name);
        else
            choices.options.insert(option.name, text);
    });
    Q_EMIT dataChanged(index.siblingAtColumn(Name), index);
    return true;
}

} // namespace gpusmith
