#include "ui/pages/DiscoveryTab.h"

#include "model/wizard/DiscoveredOptionsModel.h"
#include "model/wizard/WizardModel.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace gpusmith {
namespace {

/// Shows what the user changed in bold, and offers the values that the project suggests.
class OptionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override
    {
        const QStringList choices = index.data(DiscoveredOptionsModel::ChoicesRole).toStringList();
        if (choices.isEmpty())
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto *list = new QComboBox(parent);
        list->setEditable(true);
        list->addItems(choices);
        return list;
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).grownBy({0, 3, 0, 3});
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font.setBold(index.column() != DiscoveredOptionsModel::Help
                             && index.data(DiscoveredOptionsModel::PinnedRole).toBool());
    }
};

} // namespace

DiscoveryTab::DiscoveryTab(WizardModel &model, QWidget *parent)
    : QWidget(parent)
    , m_discovery(model.service().discovery())
    , m_explanation(new Label(Label::Style::Muted))
    , m_start(new QPushButton)
    , m_busy(new QProgressBar)
    , m_search(new QLineEdit)
    , m_table(new QTreeView)
{
    auto *filter = new QSortFilterProxyModel(this);
    filter->setSourceModel(new DiscoveredOptionsModel(m_discovery, model.draft(), this));
    filter->setFilterKeyColumn(-1);
    filter->setFilterCaseSensitivity(Qt::CaseInsensitive);

    m_start->setObjectName("discover");
    m_busy->setRange(0, 0);
    m_busy->setFixedHeight(look::gap);
    m_search->setObjectName("option-search");
    m_search->setPlaceholderText(tr("Search the options"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_table->setObjectName("discovered");
    m_table->setAccessibleName(tr("The project's options"));
    m_table->setModel(filter);
    m_table->setItemDelegate(new OptionDelegate(m_table));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_table->header()->resizeSection(DiscoveredOptionsModel::Name, fontMetrics().averageCharWidth() * 36);

    QBoxLayout *line = look::row();
    line->addWidget(m_explanation, 1);
    line->addWidget(m_start, 0, Qt::AlignTop);
    QBoxLayout *layout = look::column(this, look::tightGap + 2);
    layout->setContentsMargins(0, look::gap, 0, 0);
    layout->addLayout(line);
    layout->addWidget(m_busy);
    layout->addWidget(m_search);
    layout->addWidget(m_table, 1);

    connect(m_search, &QLineEdit::textChanged, filter, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (m_discovery.isRunning())
            m_discovery.cancel();
        else
            m_discovery.start();
    });
}

void DiscoveryTab::refresh()
{
    const Text obstacle = m_discovery.obstacle();
    const bool hasOptions = !m_discovery.options().isEmpty();
    if (m_discovery.isRunning()) {
        m_explanation->setText(tr("Configuring the project in a scratch folder…"));
        m_start->setText(tr("&Cancel"));
    } else if (hasOptions) {
        m_explanation->setText(
            tr("Some options appear only once another is on. Read them again after such a change."));
        m_start->setText(tr("&Read again"));
    } else {
        m_explanation->setText(
            obstacle.isEmpty()
                ? tr("To list its options, GPUsmith configures the project in a scratch folder. "
                     "That runs the project's own code.")
                : obstacle.toString());
        m_start->setText(tr("&Read the options"));
    }
    m_start->setEnabled(obstacle.isEmpty() || m_discovery.isRunning());
    m_busy->setVisible(m_discovery.isRunning());
    m_search->setEnabled(hasOptions);
    m_table->setEnabled(hasOptions);
}

} // namespace gpusmith
