#include "ui/dialogs/TrustDialog.h"

#include "model/service/Project.h"
#include "model/wizard/WizardModel.h"
#include "ui/dialogs/Notice.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>

namespace gpusmith {

TrustDialog::TrustDialog(const QString &path, const QString &content, QWidget *parent)
    : Dialog(tr("Use this profile?"), {820, 560}, parent)
{
    auto *view = new CodeView;
    view->setFileName("profile.toml");
    view->setCode(content);
    body()->addWidget(new Label(Label::Style::Strong, tr("%1 can run commands as you.").arg(path)));
    body()->addWidget(new Label(
        Label::Style::Body,
        tr("Nothing from it has run yet. Read where its sources come from, its shell lines and its variables, and go on only if you trust them.")));
    body()->addWidget(view, 1);
    connect(addButton(tr("&Trust and use it"), "trust"), &QPushButton::clicked, this, &QDialog::accept);
    addCloseButton(tr("Cancel"))->setDefault(true);
}

void TrustDialog::openProfile(const QString &path, WizardModel &model, QWidget *parent)
{
    const QPointer window(parent); // A change of language replaces it.
    const auto explain = [window](const Result<void> &result) {
        if (!result)
            showNotice(result.error(), window);
    };
    model.read(path, [path, &model, window, explain](const Result<Project> &project) {
        if (!project)
            return explain(failure(project.error()));
        const auto use = [&model, project = *project, explain] { model.accept(project, explain); };
        if (!project->distrust())
            return use();
        auto *dialog = new TrustDialog(path, project->whatWouldRun(), window);
        connect(dialog, &QDialog::accepted, &model, use);
        dialog->open();
    });
}

} // namespace gpusmith
