#pragma once

#include "ui/pages/Page.h"

class QComboBox;
class QLineEdit;

namespace gpusmith {

class Card;
class CopyField;
class SpeedChart;
class SymbolLabel;

class ResultPage : public Page
{
    Q_OBJECT

public:
    explicit ResultPage(WizardModel &model, QWidget *parent = nullptr);
    void refresh() override;

private:
    QWidget *makeVerdictCard();
    QWidget *makeRunCard();
    QWidget *makeFolderCard();
    void showOutcome();
    void saveReport();

    Card *m_verdict;
    SymbolLabel *m_symbol;
    Label *m_summary;
    Label *m_evidence;
    Label *m_advice;
    QWidget *m_verifyRow;
    QLineEdit *m_check;
    FindingsView *m_findings;
    Card *m_benchmark;
    SpeedChart *m_chart;
    Card *m_run;
    QComboBox *m_programs;
    CopyField *m_runLine;
    CopyField *m_prefix;
    CopyField *m_buildFolder;
    CopyField *m_source;
    CopyField *m_log;
};

} // namespace gpusmith
