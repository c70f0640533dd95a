#pragma once

#include "ui/pages/Page.h"

class QButtonGroup;
class QComboBox;
class QGridLayout;
class QTabWidget;

namespace gpusmith {

class AdvancedTab;
class CodeView;
class DiscoveryTab;
class OptionList;
class SiteTab;
class TargetsTab;
struct Configuration;
class TargetPicker;

class OptionsPage : public Page
{
    Q_OBJECT

public:
    explicit OptionsPage(WizardModel &model, QWidget *parent = nullptr);
    void refresh() override;

private:
    QWidget *makeMainTab();
    QWidget *makeCommandCard();
    void showProjectPresets(const Configuration &configuration);
    void showPresets(const QString &current);

    TargetPicker *m_target;
    Label *m_targetReason;
    QGridLayout *m_presetGrid;
    QButtonGroup *m_presets;
    QString m_presetsOf;
    OptionList *m_options;
    DiscoveryTab *m_discovery;
    AdvancedTab *m_advanced;
    SiteTab *m_site;
    TargetsTab *m_targets;
    QTabWidget *m_tabs;
    QComboBox *m_projectPresets;
    FindingsView *m_conflicts;
    CodeView *m_command;
};

} // namespace gpusmith
