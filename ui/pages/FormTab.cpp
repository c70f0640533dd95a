#include "ui/pages/FormTab.h"

#include "ui/widgets/Card.h"

#include <QBoxLayout>
#include <QFormLayout>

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

} // namespace gpusmith
