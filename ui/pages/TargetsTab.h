#pragma once

#include <QSet>
#include <QWidget>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace gpusmith {

class Draft;
class Label;
class OptionDiscovery;

/// Which parts of the project are built, and whether its tests are the proof.
class TargetsTab : public QWidget
{
    Q_OBJECT

public:
    TargetsTab(Draft &draft, OptionDiscovery &discovery, QWidget *parent = nullptr);
    void refresh();

private:
    void filter();

    Draft &m_draft;
    OptionDiscovery &m_discovery;
    QCheckBox *m_tests;
    Label *m_explanation;
    QPushButton *m_read;
    QLineEdit *m_search;
    QListWidget *m_list;
    QStringList m_discovered;
    QSet<QString> m_listed;
};

} // namespace gpusmith
