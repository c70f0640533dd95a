#include "ui/pages/FormTab.h"

#include "ui/widgets/Card.h"

#include <QBoxLayout>
#include <QFormLayout>

#include <algorithm>

namespace gpusmith {

FormTab::FormTab(QWidget *parent)
    : QWidget(parent)
{
    QBoxLayout *cards = look::column(this);
    cards->setContentsMargins(0, look::gap, 0, 0);
    cards->addStretch();
}

QFormLayout *FormTab::addSection(const QString &title)
{
    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    auto *card = new Card(title);
    card->content()->addLayout(form);
    auto *cards = static_cast<QBoxLayout *>(layout());
    cards->insertWidget(cards->count() - 1, card);
    return form;
}

void FormTab::showEvent(QShowEvent *event)
{
    QList<QWidget *> labels;
    int widest = 0;
    for (const QFormLayout *form : findChildren<QFormLayout *>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (const QLayoutItem *label = form->itemAt(row, QFormLayout::LabelRole)) {
                labels << label->widget();
                widest = std::max(widest, label->sizeHint().width());
            }
        }
    }
    for (QWidget *label : std::as_const(labels))
        label->setMinimumWidth(std::max(widest, label->sizeHint().width()));
    QWidget::showEvent(event);
}

} // namespace gpusmith
