#include "ui/pages/Page.h"

#include "model/wizard/WizardModel.h"
#include "ui/dialogs/InstallDialog.h"
#include "ui/widgets/FindingsView.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>

namespace gpusmith {

Page::Page(WizardModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_title(new Label(Label::Style::Title))
    , m_explanation(new Label(Label::Style::Muted))
    , m_header(look::row())
    , m_body(look::column(this))
{
    QBoxLayout *words = look::column(nullptr, 2);
    words->addWidget(m_title);
    words->addWidget(m_explanation);
    m_header->addLayout(words, 1);
    m_body->setContentsMargins(look::pageMargin, look::pageMargin - 4, look::pageMargin, look::gap);
    m_body->addLayout(m_header);
}

void Page::setHeading(const QString &title, const QString &explanation)
{
    m_title->setText(title);
    m_explanation->display(Text::verbatim(explanation));
}

void Page::addAction(QWidget *button)
{
    m_header->addWidget(button, 0, Qt::AlignTop);
}

FindingsView *Page::makeFindingsView()
{
    auto *view = new FindingsView(this);
    connect(view, &FindingsView::fixChosen, this, &Page::applyFix);
    return view;
}

void Page::applyFix(const ChoicesPatch &patch)
{
    if (patch.packages.isEmpty())
        m_model.applyFix(patch);
    else
        (new InstallDialog(m_model.service().installer(), patch.packages, this))->open();
}

} // namespace gpusmith
