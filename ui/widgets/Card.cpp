#include "ui/widgets/Card.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QStyleOptionButton>

namespace gpusmith {

Card::Card(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_content(look::column(this, look::tightGap + 2))
{
    m_content->setContentsMargins(look::gap + 2, look::gap, look::gap + 2, look::gap);
    if (!title.isEmpty())
        m_content->addWidget(new Label(Label::Style::Section, title));
}

void Card::setTint(std::optional<look::Symbol> symbol)
{
    m_tint = symbol;
    update();
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor base = palette().color(QPalette::Active, QPalette::Base);
    if (m_tint)
        look::paintPanel(painter, rect(), look::blend(base, look::colour(*m_tint), 0.08F),
                         look::blend(base, look::colour(*m_tint), 0.5F));
    else
        look::paintPanel(painter, rect(), base, look::quietBorder(palette()));
}

ChoiceCard::ChoiceCard(const QString &title, const QString &explanation, QWidget *parent)
    : QAbstractButton(parent)
{
    setCheckable(true);
    setAutoExclusive(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setAccessibleName(title);
    setAccessibleDescription(explanation);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QBoxLayout *layout = look::column(this, 2);
    layout->setContentsMargins(3 * look::gap, look::gap - 2, look::gap, look::gap - 2);
    layout->addWidget(new Label(Label::Style::Strong, title));
    layout->addWidget(new Label(Label::Style::Muted, explanation));
    layout->addStretch();
}

void ChoiceCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor base = palette().color(QPalette::Active, QPalette::Base);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    look::paintPanel(painter, rect(), look::blend(base, accent, isChecked() ? 0.1F : 0),
                     isChecked() || hasFocus() || underMouse() ? accent : look::quietBorder(palette()),
                     hasFocus() ? 2 : 1);

    QStyleOptionButton mark;
    mark.initFrom(this);
    mark.state.setFlag(isChecked() ? QStyle::State_On : QStyle::State_Off);
    const int side = style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth);
    mark.rect = QRect(look::gap, look::gap - 2 + (fontMetrics().height() - side) / 2, side, side);
    style()->drawPrimitive(QStyle::PE_IndicatorRadioButton, &mark, &painter, this);
}

} // namespace gpusmith
