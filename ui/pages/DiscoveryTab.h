#pragma once

#include <QWidget>

class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeView;

namespace gpusmith {

class Label;
class OptionDiscovery;
class WizardModel;

/// The step that reads a CMake project's own options, and the table that searches and sets them.
class DiscoveryTab : public QWidget
{
    Q_OBJECT

public:
    explicit DiscoveryTab(WizardModel &model, QWidget *parent = nullptr);
    void refresh();

private:
    OptionDiscovery &m_discovery;
    Label *m_explanation;
    QPushButton *m_start;
    QProgressBar *m_busy;
    QLineEdit *m_search;
    QTreeView *m_table;
};

} // namespace gpusmith
