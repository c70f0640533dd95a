#pragma once

#include "model/core/Choices.h"
#include "ui/pages/FormTab.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace gpusmith {

class Draft;
class FolderField;

/// Free flags, tools, folders and limits: all that most people leave alone.
class AdvancedTab : public FormTab
{
    Q_OBJECT

public:
    explicit AdvancedTab(Draft &draft, QWidget *parent = nullptr);
    void refresh();

private:
    void addFlagFields();
    void addToolFields();
    void addFolderFields();
    void showSubfolders();
    void pin(QString Choices::*member, const QString &value);

    Draft &m_draft;

    QLineEdit *m_flags;
    QLineEdit *m_environment;

    QLineEdit *m_check;
    QFormLayout *m_flagForm = nullptr;
    QComboBox *m_toolkit;
    QComboBox *m_compiler;
    QComboBox *m_python;
    QComboBox *m_venv;
    QFormLayout *m_toolForm = nullptr;
    QComboBox *m_gpu;
    QSpinBox *m_jobs;
    QSpinBox *m_memory;
    QComboBox *m_subfolder;
    QFormLayout *m_folderForm = nullptr;
    FolderField *m_buildFolder;
    FolderField *m_prefix;
};

} // namespace gpusmith
