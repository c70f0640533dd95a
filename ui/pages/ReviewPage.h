#pragma once

#include "ui/pages/Page.h"

class QFormLayout;
class QPushButton;

namespace gpusmith {

class AdditionsCard;
class CodeView;
struct Configuration;

class ReviewPage : public Page
{
    Q_OBJECT

public:
    explicit ReviewPage(WizardModel &model, QWidget *parent = nullptr);
    void refresh() override;

private:
    void showFolders(const Configuration &configuration);

    QPushButton *m_force;
    QWidget *m_allClear;
    FindingsView *m_findings;
    Label *m_estimate;
    Label *m_safety;
    Label *m_reasons;
    AdditionsCard *m_additions;
    QFormLayout *m_folders;
    QStringList m_shownFolders;
    CodeView *m_commands;
};

} // namespace gpusmith
