#pragma once

#include "model/system/LatestCall.h"
#include "ui/pages/Page.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace gpusmith {

class Card;
class CopyField;
class SpeedChart;
class SymbolLabel;
class Timeline;
struct Outcome;

class ResultPage : public Page
{
    Q_OBJECT

public:
    explicit ResultPage(WizardModel &model, QWidget *parent = nullptr);
    void refresh() override;

private:
    QWidget *makeVerdictCard();
    QLayout *makeOffers();
    QWidget *makeRunCard();
    QWidget *makeFolderCard();
    void showOutcome();
    void showTimes(const Outcome &outcome);
    void saveReport();

    LatestCall m_saving;
    Card *m_verdict;
    SymbolLabel *m_symbol;
    Label *m_summary;
    Label *m_evidence;
    Label *m_advice;
    QWidget *m_verifyRow;
    QLineEdit *m_check;
    QPushButton *m_runTests;
    QPushButton *m_runProgram;
    Label *m_notInstalled;
    FindingsView *m_findings;
    Card *m_benchmark;
    Label *m_speedTitle;
    SpeedChart *m_chart;
    Card *m_run;
    QBoxLayout *m_entry;
    Card *m_time;
    Timeline *m_timeline;
    Label *m_timeSummary;
    QComboBox *m_programs;
    CopyField *m_runLine;
    QFormLayout *m_folders;
    CopyField *m_prefix;
    CopyField *m_buildFolder;
    CopyField *m_source;
    CopyField *m_log;
};

} // namespace gpusmith
