#include "ui/dialogs/HistoryDialog.h"

#include "ui/log/LogWindow.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace gpusmith {

using Again = WizardModel::Again;

namespace {

class RoomyDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(2 * look::gap, look::tightGap);
    }
};

} // namespace

HistoryDialog::HistoryDialog(WizardModel &model, QWidget *parent)
    : Dialog(tr("Recent builds"), {960, 520}, parent)
    , m_model(model)
    , m_list(new QTreeView)
    , m_details(new Label(Label::Style::Muted))
    , m_message(new Label(Label::Style::Strong))
    , m_continue(addButton(tr("Co&ntinue"), "history-continue"))
    , m_rebuild(addButton(tr("&Rebuild"), "history-rebuild"))
    , m_update(addButton(tr("&Update and rebuild"), "history-update"))
    , m_log(addButton(tr("Open the &log"), "history-log"))
    , m_free(addButton(tr("&Free the disk space…"), "history-free"))
{
    HistoryModel &history = model.history();
    m_list->setObjectName("history");
    m_list->setAccessibleName(windowTitle());
    m_list->setModel(&history);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setItemDelegate(new RoomyDelegate(this));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(HistoryModel::Title, QHeaderView::Stretch);
    body()->addWidget(m_list, 1);
    body()->addWidget(m_details);
    body()->addWidget(m_message);
    addCloseButton(tr("&Close"));

    connect(m_continue, &QPushButton::clicked, this, [this] { repeat(Again::Continue); });
    connect(m_rebuild, &QPushButton::clicked, this, [this] { repeat(Again::Rebuild); });
    connect(m_update, &QPushButton::clicked, this, [this] { repeat(Again::Update); });
    connect(m_free, &QPushButton::clicked, this, &HistoryDialog::freeSpace);
    connect(m_log, &QPushButton::clicked, this, [this] {
        const BuildRecord record = current().value_or(BuildRecord());
        (new LogWindow(record.logPath, this))->show();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &HistoryDialog::refresh);
    connect(&history, &HistoryModel::freed, m_message, &Label::display);
    connect(&history, &HistoryModel::loaded, this, [this, &history] {
        m_message->display(history.history().problems.value(0));
        m_list->setCurrentIndex(history.index(0, 0));
        refresh();
    });
    m_message->hide();
    history.reload();
    refresh();
}

std::optional<BuildRecord> HistoryDialog::current() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? std::optional(m_model.history().history().builds.at(index.row())) : std::nullopt;
}

void HistoryDialog::refresh()
{
    const bool hasOne = current().has_value();
    const BuildRecord record = current().value_or(BuildRecord());
    const auto actions =
        hasOne && !m_model.isBusy() ? HistoryModel::actionsFor(record) : HistoryModel::Actions();
    m_details->setText(
        hasOne ? QStringList{Text::fromData(record.summary).toString(), record.commit, record.prefix}
                     .filter(QRegularExpression("."))
                     .join(u'\n')
               : tr("Nothing has been built yet."));
    m_continue->setEnabled(actions.canContinue);
    m_rebuild->setEnabled(actions.canRebuild);
    m_update->setEnabled(actions.canUpdate);
    m_log->setEnabled(hasOne);
    m_free->setEnabled(actions.canFreeSpace);
}

void HistoryDialog::repeat(Again how)
{
    m_model.repeat(current().value_or(BuildRecord()), how, acceptOrExplain(m_message));
}

void HistoryDialog::freeSpace()
{
    const BuildRecord record = current().value_or(BuildRecord());
    auto *question = new QMessageBox(
        QMessageBox::Question, windowTitle(),
        tr("Delete %1?\n\nThe sources and the installation stay. The next build compiles everything again.")
            .arg(record.buildFolder),
        QMessageBox::NoButton, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *remove = question->addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    remove->setObjectName("delete");
    question->setDefaultButton(question->addButton(tr("Cancel"), QMessageBox::RejectRole));
    connect(remove, &QPushButton::clicked, this, [this, record] { m_model.history().freeSpace(record); });
    question->open();
}

} // namespace gpusmith
