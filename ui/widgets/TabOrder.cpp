#include "ui/widgets/TabOrder.h"

#include <QAbstractScrollArea>
#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace gpusmith {

namespace {

QList<QWidget *> widgetsIn(const QLayout &layout)
{
    QList<QWidget *> widgets;
    for (int at = 0; at < layout.count(); ++at) {
        if (QLayoutItem *item = layout.itemAt(at); item->widget())
            widgets << item->widget();
        else if (item->layout())
            widgets += widgetsIn(*item->layout());
    }
    return widgets;
}

QList<QWidget *> partsOf(const QWidget &widget)
{
    if (const auto *tabs = qobject_cast<const QTabWidget *>(&widget))
        return {tabs->tabBar(), tabs->currentWidget()};
    if (const auto *area = qobject_cast<const QScrollArea *>(&widget))
        return {area->widget()};
    if (const auto *splitter = qobject_cast<const QSplitter *>(&widget)) {
        QList<QWidget *> panes;
        while (panes.size() < splitter->count())
            panes << splitter->widget(int(panes.size()));
        return panes;
    }
    return widget.layout() ? widgetsIn(*widget.layout()) : QList<QWidget *>();
}

QList<QWidget *> inLayoutOrder(QWidget &root)
{
    QList<QWidget *> widgets{&root};
    for (QWidget *part : partsOf(root)) {
        if (part->isVisible())
            widgets += inLayoutOrder(*part);
    }
    return widgets;
}

} // namespace

bool focusNextByLayout(QWidget &root, bool forward)
{
    QList<QWidget *> widgets = inLayoutOrder(root);
    if (!forward)
        std::ranges::reverse(widgets);
    QWidget *current = root.focusWidget();
    while (current && !widgets.contains(current)) // An editor in a table, for example.
        current = current->parentWidget();
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(current) + 1);

    const auto stop = std::ranges::find_if(widgets, [](const QWidget *widget) {
        return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
    });
    if (stop != widgets.end())
        (*stop)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    root.setAttribute(Qt::WA_KeyboardFocusChange);
    return stop != widgets.end();
}

} // namespace gpusmith
