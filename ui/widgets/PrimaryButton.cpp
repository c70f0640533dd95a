#include "ui/widgets/PrimaryButton.h"

#include "ui/widgets/Look.h"

#include <QPainter>

namespace gpusmith {

PrimaryButton::PrimaryButton(QWidget *parent)
    : QPushButton(parent)
{
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
    setAutoDefault(true);
}

QSize PrimaryButton::sizeHint() const
{
    return fontMetrics()
        .size(Qt::TextShowMnemonic, text())
        .expandedTo({0, fontMetrics().height()})
        .grownBy({look::pageMargin + 4, look::tightGap, look::pageMargin + 4, look::tightGap});
}

void PrimaryButton::paintEvent(QPaintEvent * /*event*/)
{
    const QColor text = palette().color(QPalette::Active, QPalette::Text);
    QColor words = palette().color(QPalette::Active, QPalette::HighlightedText);
    QColor fill = look::readableAgainst(words, palette().color(QPalette::Active, QPalette::Highlight));
    if (!isEnabled()) {
        words = look::mutedText(palette());
        fill = look::blend(palette().color(QPalette::Window), text, 0.1F);
    }
    QPainter painter(this);
    look::paintPanel(painter, rect(), isDown() ? fill.darker(120) : fill, hasFocus() ? text : fill, 2);
    painter.setPen(words);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextShowMnemonic, this->text());
}

} // namespace gpusmith
