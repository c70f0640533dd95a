#include "ui/widgets/SpeedChart.h"

#include "ui/widgets/Look.h"

#include <QLocale>
#include <QPainter>

namespace gpusmith {

void SpeedChart::setSpeeds(const QList<Outcome::Speed> &speeds)
{
    m_speeds = speeds;
    QStringList spoken;
    for (const Outcome::Speed &speed : speeds)
        spoken << speed.describe().toString();
    setAccessibleName(spoken.join(u'\n'));
    setFixedHeight(3 * rowHeight());
    update();
}

void SpeedChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int labelWidth = fontMetrics().horizontalAdvance("GPU") + look::gap;
    const int numberWidth = fontMetrics().horizontalAdvance("000,000.0") + look::pageMargin;
    const int columnWidth = width() / std::max(int(m_speeds.size()), 1);
    int left = 0;
    for (const Outcome::Speed &speed : std::as_const(m_speeds)) {
        const auto line = [&](int row, int indent) {
            return QRect(left + indent, row * rowHeight(), columnWidth - indent, rowHeight());
        };
        const auto bar = [&](int row, const QString &label, double value, const QColor &colour) {
            const int length = std::max(
                2, int((columnWidth - labelWidth - numberWidth) * value / std::max(speed.cpu, speed.gpu)));
            painter.drawText(line(row, 0), Qt::AlignVCenter, label);
            painter.fillRect(
                QRect(line(row, labelWidth).topLeft() + QPoint(0, 3), QSize(length, rowHeight() - 6)),
                colour);
            painter.drawText(line(row, labelWidth + length + look::tightGap), Qt::AlignVCenter,
                             locale().toString(value, 'f', 1));
        };
        painter.drawText(line(0, 0), Qt::AlignVCenter,
                         tr("%1: %2× the CPU's speed")
                             .arg(speed.title.toString(), locale().toString(speed.gain(), 'f', 1)));
        bar(1, "CPU", speed.cpu, look::mutedText(palette()));
        bar(2, "GPU", speed.gpu, look::colour(look::Symbol::Ok));
        left += columnWidth;
    }
}

} // namespace gpusmith
