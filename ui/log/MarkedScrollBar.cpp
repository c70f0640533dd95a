#include "ui/log/MarkedScrollBar.h"

#include "model/log/LogDocument.h"
#include "ui/widgets/Look.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace gpusmith {

MarkedScrollBar::MarkedScrollBar(const LogDocument &document, QWidget *parent)
    : QScrollBar(Qt::Vertical, parent)
    , m_document(document)
{}

void MarkedScrollBar::paintEvent(QPaintEvent *event)
{
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect groove =
        style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
    const qint64 lines = m_document.lineCount();
    if (lines == 0 || groove.height() <= 0)
        return;

    QPainter painter(this);
    const auto paintMarks = [&](const QList<qint64> &marked, look::Symbol symbol) {
        // From pixel to pixel, so that a million warnings cost no more than a few.
        for (auto mark = marked.begin(); mark != marked.end();) {
            const qint64 y = *mark * groove.height() / lines;
            painter.fillRect(groove.left() + 2, groove.top() + int(y), groove.width() - 4, 3,
                             look::colour(symbol));
            mark = std::upper_bound(mark + 1, marked.end(), (y + 1) * lines / groove.height() - 1);
        }
    };
    paintMarks(m_document.warnings(), look::Symbol::Warning);
    paintMarks(m_document.errors(), look::Symbol::Error);
}

} // namespace gpusmith
