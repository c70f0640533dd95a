#include "tests/ui/Flaws.h"

#include "ui/widgets/Look.h"
#include "ui/widgets/TabOrder.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>

namespace gpusmith::test {

namespace {

QString spokenName(QWidget *widget)
{
    // On Linux a combo box is called by its current text, and its label is a relation.
    QAccessibleInterface *face = QAccessible::queryAccessibleInterface(widget);
    const auto labels = face->relations(QAccessible::Label);
    if (!labels.isEmpty())
        return labels.first().first->text(QAccessible::Name);
    return widget->accessibleName().isEmpty() ? face->text(QAccessible::Name) : widget->accessibleName();
}

bool isClipped(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget); label && !label->text().isEmpty())
        return label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                                 : label->width() < label->sizeHint().width();
    if (const auto *area = qobject_cast<const QScrollArea *>(widget))
        return area->widget()->width() > area->viewport()->width();
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return ((button && !button->text().isEmpty()) || widget->inherits("QTabBar"))
           && widget->width() < widget->sizeHint().width();
}

bool isFaint(const QWidget *widget)
{
    const QPalette &palette = widget->palette();
    const auto on = [&](QPalette::ColorRole role) {
        return look::contrast(palette.color(QPalette::WindowText), palette.color(role));
    };
    return widget->inherits("QLabel") && widget->isEnabled()
           && std::min(on(QPalette::Window), on(QPalette::Base)) < look::leastContrast;
}

} // namespace

QStringList flawsOf(QWidget &window)
{
    QStringList flaws;
    if (window.width() > 1280 || window.height() > 690)
        flaws << QString("%1×%2 does not fit 1280×720").arg(window.width()).arg(window.height());
    const QList<QWidget *> stops = tabStopsIn(window);
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        const auto note = [&](bool isFlawed, const QString &flaw) {
            if (isFlawed)
                flaws << flaw + ": " + QLatin1StringView(widget->metaObject()->className()) + u' '
                             + widget->objectName() + u' ' + spokenName(widget).left(60);
        };
        note(isClipped(widget), "clipped");
        note(isFaint(widget), "faint");
        note(stops.contains(widget) && spokenName(widget).isEmpty(), "unnamed");
        note((widget->inherits("QPushButton") || widget->inherits("QCheckBox")
              || widget->inherits("QComboBox"))
                 && !stops.contains(widget),
             "no tab stop");
    }
    return flaws;
}

} // namespace gpusmith::test
