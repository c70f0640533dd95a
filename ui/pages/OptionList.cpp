#include "ui/pages/OptionList.h"

#include "model/core/TextValues.h"
#include "model/service/Draft.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QStyle>

namespace gpusmith {

OptionList::OptionList(Draft &draft, QWidget *parent)
    : QWidget(parent)
    , m_draft(draft)
    , m_layout(look::column(this))
{}

void OptionList::display(const QList<OptionState> &states)
{
    if (std::exchange(m_recipeName, m_draft.recipe().name) != m_draft.recipe().name)
        rebuild();
    // Hidden rather than removed, so that the keyboard focus stays where it is.
    QSet<QString> shown;
    for (const OptionState &state : states) {
        if (const Row row = m_rows.value(state.option.name); row.widget) {
            row.showValue(state.value);
            shown << state.option.name << state.option.group.english();
        }
    }
    for (const auto &[name, row] : m_rows.asKeyValueRange())
        row.widget->setVisible(shown.contains(name));
    for (const auto &[name, card] : m_groups.asKeyValueRange())
        card->setVisible(shown.contains(name));
}

void OptionList::rebuild()
{
    look::clear(m_layout);
    m_rows.clear();
    m_groups.clear();
    for (const Option &option : m_draft.recipe().options) {
        QWidget *&card = m_groups[option.group.english()];
        if (!card) {
            card = new Card(option.group.toString());
            m_layout->addWidget(card);
        }
        const Row row = makeRow(option);
        card->layout()->addWidget(row.widget);
        m_rows.insert(option.name, row);
    }
}

OptionList::Row OptionList::makeRow(const Option &option)
{
    const auto pin = [this, name = option.name](const QString &value) { m_draft.setOption(name, value); };
    const QString title = option.title.toString();
    Row row{new QWidget};
    QBoxLayout *line = look::row();
    auto *help = new Label(Label::Style::Muted, option.help.toString());
    QWidget *editor = nullptr;

    if (option.type == Option::Type::Bool) {
        auto *box = new QCheckBox(QString(title).replace(u'&', "&&"));
        connect(box, &QCheckBox::clicked, this, [pin](bool on) { pin(switchValue(on)); });
        row.showValue = [box](const QString &value) { box->setChecked(value == "ON"); };
        help->setIndent(style()->pixelMetric(QStyle::PM_IndicatorWidth)
                        + style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing));
        editor = box;
    } else if (option.type == Option::Type::Choice) {
        auto *list = new QComboBox;
        list->addItems(option.choices);
        connect(list, &QComboBox::textActivated, this, pin);
        row.showValue = [list](const QString &value) { list->setCurrentText(value); };
        editor = list;
    } else {
        auto *field = new QLineEdit;
        connect(field, &QLineEdit::textEdited, this, pin);
        row.showValue = [field](const QString &value) { syncText(field, value); };
        editor = field;
    }
    editor->setObjectName(option.name);
    editor->setAccessibleName(title);
    editor->setAccessibleDescription(help->text());
    editor->setToolTip(option.name);

    if (option.type != Option::Type::Bool)
        line->addWidget((new Label(Label::Style::Body, title))->onOneLine());
    line->addWidget(editor, 1);
    QBoxLayout *layout = look::column(row.widget, option.type == Option::Type::Bool ? 0 : 4);
    layout->addLayout(line);
    layout->addWidget(help);
    return row;
}

} // namespace gpusmith
