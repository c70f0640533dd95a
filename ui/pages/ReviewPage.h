#pragma once

#include "ui/pages/Page.h"

class QFormLayout;
class QPushButton;

namespace gpusmith {

class AdditionsCard;
class Card;
class CodeView;
class SymbolLabel;
struct Configuration;

class ReviewPage : public Page
{
    Q_OBJECT

public:
    explicit ReviewPage(WizardModel &model, QWidget *parent = nullptr);
    void refresh() override;

private:
    void makeVerdict();
    void showVerdict();
    void showFolders(const Configuration &configuration);

    QPushButton *m_force;
    Card *m_verdict;
    SymbolLabel *m_symbol;
    Label *m_status;
    QPushButton *m_rehearse;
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
