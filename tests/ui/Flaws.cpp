#include "tests/ui/Flaws.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>

#include <cmath>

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

/// WCAG 2's relative luminance, written out here so that a mistake in the product's own shows.
double luminance(const QColor &colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
           + 0.0722 * linear(colour.blueF());
}

bool isFaint(const QWidget *widget)
{
    constexpr double leastContrast = 4.5; // WCAG 2, level AA.
    const double text = luminance(widget->palette().color(QPalette::WindowText));
    const auto on = [&](QPalette::ColorRole role) {
        const double ground = luminance(widget->palette().color(role));
        return (std::max(text, ground) + 0.05) / (std::min(text, ground) + 0.05);
    };
    return widget->inherits("QLabel") && widget->isEnabled()
           && std::min(on(QPalette::Window), on(QPalette::Base)) < leastContrast;
}

bool takesTab(const QWidget *widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
}

bool isControl(const QWidget *widget)
{
    return widget->inherits("QPushButton") || widget->inherits("QCheckBox") || widget->inherits("QComboBox");
}

QList<QWidget *> shownIn(const QWidget &window)
{
    QList<QWidget *> widgets = window.findChildren<QWidget *>();
    widgets.removeIf(
        [&](const QWidget *widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

QString describe(QWidget *widget)
{
    return QLatin1StringView(widget->metaObject()->className()) + u' ' + widget->objectName() + u' '
           + spokenName(widget).left(60);
}

/// Whether a reader comes to \a one before \a other: it is higher in their column, or further left in their
/// row.
bool isReadBefore(const QWidget *one, const QWidget *other)
{
    if (one->isAncestorOf(other) || other->isAncestorOf(one))
        return false;
    // What has scrolled out of sight counts as being where its area is.
    while (!one->parentWidget()->isAncestorOf(other))
        one = one->parentWidget();
    while (other->parentWidget() != one->parentWidget())
        other = other->parentWidget();
    const QRect first = one->geometry();
    const QRect second = other->geometry();
    if (first.bottom() < second.top())
        return first.left() <= second.right();
    return first.top() <= second.bottom() && first.right() < second.left();
}

/// Where the key takes the focus, until it comes to a widget again.
QList<QWidget *> pressRound(QWidget &window, Qt::Key key)
{
    QList<QWidget *> visited;
    for (;;) {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key);
        if (!window.focusWidget() || visited.contains(window.focusWidget()))
            return visited;
        visited << window.focusWidget();
    }
}

} // namespace

QStringList flawsOf(QWidget &window)
{
    QStringList flaws;
    if (window.width() > 1280 || window.height() > 690)
        flaws << QString("%1×%2 does not fit 1280×720").arg(window.width()).arg(window.height());
    for (QWidget *widget : shownIn(window)) {
        if (isClipped(widget))
            flaws << "clipped: " + describe(widget);
        if (isFaint(widget))
            flaws << "faint: " + describe(widget);
        if (takesTab(widget) && spokenName(widget).isEmpty())
            flaws << "unnamed: " + describe(widget);
    }
    return flaws;
}

QStringList tabFlawsOf(QWidget &window, Qt::Key key)
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        return {"the window cannot be made active"};
    QWidget *focused = window.focusWidget();
    QList<QWidget *> visited = pressRound(window, key);
    if (key == Qt::Key_Backtab)
        std::ranges::reverse(visited);
    if (focused)
        focused->setFocus();

    QStringList flaws;
    for (QWidget *widget : shownIn(window)) {
        if (isControl(widget) && widget->isEnabled() && !visited.contains(widget))
            flaws << "no tab stop: " + describe(widget);
    }
    QStringList stepsBack;
    for (qsizetype at = 0; at < visited.size(); ++at) {
        if (QWidget *next = visited.at((at + 1) % visited.size()); isReadBefore(next, visited.at(at)))
            stepsBack << describe(visited.at(at)) + " to " + describe(next);
    }
    // One of them is from the end to the beginning.
    if (stepsBack.size() > 1)
        flaws << "Tab goes back: " + stepsBack.join(", ");
    return flaws;
}

} // namespace gpusmith::test
