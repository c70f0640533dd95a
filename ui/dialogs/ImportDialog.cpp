#include "ui/dialogs/ImportDialog.h"

#include "model/core/TextFile.h"
#include "model/wizard/WizardModel.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gpusmith {

ImportDialog::ImportDialog(WizardModel &model, QWidget *parent)
    : Dialog(tr("Import commands"), {1000, 600}, parent)
    , m_model(model)
    , m_text(new QPlainTextEdit)
    , m_status(new Label)
    , m_choice(new QComboBox)
    , m_preview(new QPlainTextEdit)
    , m_use(addButton(tr("&Use these choices"), "use"))
{
    m_text->setObjectName("pasted");
    m_text->setPlaceholderText(tr("Paste a guide, a script or a few commands. Nothing in it is run."));
    m_text->setAccessibleName(m_text->placeholderText());
    m_choice->setObjectName("alternatives");
    m_choice->setAccessibleName(tr("Alternative"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_preview->setReadOnly(true);
    m_preview->setPlaceholderText(tr("What would be chosen"));
    m_preview->setAccessibleName(m_preview->placeholderText());
    for (QPlainTextEdit *area : {m_text, m_preview}) {
        area->setFont(look::fixedFont());
        area->setTabChangesFocus(true);
    }
    connect(addButton(tr("&Open a file…"), "open"), &QPushButton::clicked, this, &ImportDialog::openFile);
    addCloseButton(tr("Cancel"));

    QBoxLayout *side = look::column(nullptr, look::tightGap);
    side->addWidget(m_status);
    side->addWidget(m_choice);
    side->addWidget(m_preview, 1);
    QBoxLayout *columns = look::row();
    columns->addWidget(m_text, 1);
    columns->addLayout(side, 1);
    body()->addLayout(columns, 1);

    connect(m_text, &QPlainTextEdit::textChanged, this, &ImportDialog::read);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ImportDialog::showChosen);
    connect(m_use, &QPushButton::clicked, this, [this] {
        m_model.adopt(m_alternatives.value(m_choice->currentIndex()).profile, acceptOrExplain(m_status));
    });
    read();
}

void ImportDialog::openFile()
{
    const QString path = QFileDialog::getOpenFileName(this);
    if (path.isEmpty())
        return;
    m_reading.start([path](const std::stop_token &) { return readTextFile(path); },
                    [this](const Result<QString> &text) {
                        if (text)
                            m_text->setPlainText(*text);
                        else
                            m_status->display(text.error());
                    });
}

void ImportDialog::read()
{
    const QString text = m_text->toPlainText();
    const Result<QList<Imported>> imported = importText(text, m_model.library());
    m_alternatives = imported.value_or(QList<Imported>());
    if (m_alternatives.size() > 1)
        m_status->display(Text::tr("The text holds %1 alternatives. Pick one:").arg(m_alternatives.size()));
    else
        m_status->display(imported || text.isEmpty() ? Text() : imported.error());
    m_choice->clear();
    for (const Imported &alternative : std::as_const(m_alternatives))
        m_choice->addItem(alternative.label());
    m_choice->setVisible(m_alternatives.size() > 1);
    m_use->setEnabled(imported.has_value());
}

void ImportDialog::showChosen()
{
    const Imported chosen = m_alternatives.value(m_choice->currentIndex());
    QString text = m_choice->currentIndex() < 0 ? QString() : chosen.profile.write().section(u'\n', 1);
    if (!chosen.ignored.isEmpty())
        text += u'\n' + tr("Left out:") + u'\n';
    for (const Imported::Ignored &each : chosen.ignored)
        text += each.name + ": " + each.reason.toString() + u'\n';
    m_preview->setPlainText(text);
}

} // namespace gpusmith
