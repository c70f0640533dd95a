#pragma once

#include "model/service/Draft.h"
#include "ui/dialogs/Dialog.h"

class QCheckBox;
class QComboBox;

namespace gpusmith {

class CodeView;
class FindingsView;
class TargetPicker;

/// Shows an export, for this machine or another, to copy or to save.
class ExportDialog : public Dialog
{
    Q_OBJECT

public:
    ExportDialog(const Draft &draft, bool forAnotherMachine, QWidget *parent = nullptr);

    /// By its id; any other leaves the default.
    void chooseFormat(const QString &id);

private:
    void refresh();
    void save();

    std::unique_ptr<const Draft> m_draft; ///< A snapshot, because a build may end behind the dialog.
    LatestCall m_saving;
    QList<Backend> m_backends;
    QStringList m_architectures;
    QString m_text;

    QComboBox *m_format;
    QCheckBox *m_portable;
    QComboBox *m_system;
    TargetPicker *m_target;
    FindingsView *m_findings;
    CodeView *m_preview;
    QList<QPushButton *> m_actions;
};

} // namespace gpusmith
