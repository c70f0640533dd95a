#include "ui/widgets/OutlinedStyle.h"

#include "ui/widgets/Look.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace gpusmith {

namespace {

void outline(const QStyleOption &option, QPainter &painter, qreal radius, QStyle::State unless = {})
{
    if (!look::isDark(option.palette) || option.state.testAnyFlags(unless))
        return;
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look::blend(option.palette.color(QPalette::Base),
                               option.palette.color(QPalette::Active, QPalette::Text),
                               isEnabled ? 0.4F : 0.2F));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace

void OutlinedStyle::replaceFusion()
{
    if (QApplication::style()->name() == "fusion")
        QApplication::setStyle(new OutlinedStyle("fusion"));
}

void OutlinedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                                  const QWidget *widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion's own outline shows the focus.
    if (element == PE_FrameLineEdit || element == PE_Frame)
        outline(*option, *painter, 2, State_HasFocus);
    else if (element == PE_IndicatorCheckBox)
        outline(*option, *painter, 1);
    else if (element == PE_IndicatorRadioButton)
        outline(*option, *painter, option->rect.height() / 2.0);
}

void OutlinedStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                       QPainter *painter, const QWidget *widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_ComboBox || control == CC_SpinBox)
        outline(*option, *painter, 2, State_HasFocus);
}

} // namespace gpusmith
