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

} // namespace

QList<QWidget *> tabStopsIn(QWidget &root)
{
    QList<QWidget *> stops;
    if ((root.focusPolicy() & Qt::TabFocus) != 0 && !root.focusProxy())
        stops << &root;
    for (QWidget *part : partsOf(root)) {
        if (part->isVisible())
            stops += tabStopsIn(*part);
    }
    return stops;
}

void orderTabsByLayout(QWidget &root)
{
    const QList<QWidget *> stops = tabStopsIn(root);
    for (qsizetype at = 1; at < stops.size(); ++at)
        QWidget::setTabOrder(stops[at - 1], stops[at]);
}

} // namespace gpusmith
