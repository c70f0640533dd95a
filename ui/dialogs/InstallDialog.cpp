#include "ui/dialogs/InstallDialog.h"

#include "model/service/ToolInstaller.h"
#include "ui/widgets/FindingsView.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/RunProgress.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace gpusmith {

InstallDialog::InstallDialog(ToolInstaller &installer, const QStringList &packages, QWidget *parent)
    : Dialog(tr("Install the tools"), {820, 560}, parent)
    , m_installer(installer)
    , m_summary(new Label)
    , m_list(new QTreeWidget)
    , m_progress(new RunProgress(installer.monitor()))
    , m_problems(new FindingsView)
    , m_install(addButton(tr("&Accept the licences and install"), "install"))
{
    m_list->setHeaderLabels({tr("Package"), tr("Version"), tr("Size"), tr("Licence")});
    m_list->setAccessibleName(tr("Packages"));
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    body()->addWidget(m_summary);
    body()->addWidget(m_list, 1);
    body()->addWidget(m_progress);
    body()->addWidget(m_problems);
    addCloseButton(tr("Cancel"));

    connect(m_install, &QPushButton::clicked, &installer, &ToolInstaller::install);
    connect(this, &QDialog::rejected, &installer, &ToolInstaller::cancel);
    connect(&installer, &ToolInstaller::installed, this, &QDialog::accept);
    connect(&installer, &ToolInstaller::changed, this, &InstallDialog::refresh);
    installer.ask(packages);
}

void InstallDialog::refresh()
{
    const std::optional<ToolQuote> &quote = m_installer.quote();
    const bool isInstalling = m_installer.monitor().isRunning();
    m_summary->display(quote ? quote->summary()
                             : Text::verbatim(m_installer.isBusy() ? tr("Asking conda-forge…") : QString()));
    m_list->clear();
    for (const ToolQuote::Package &package : quote.value_or(ToolQuote()).packages)
        m_list->addTopLevelItem(new QTreeWidgetItem(
            {package.name, package.version, locale().formattedDataSize(package.bytes, 0), package.licence}));
    m_progress->setVisible(isInstalling);
    m_progress->setActive(isInstalling);
    m_problems->setFindings(m_installer.problems().mid(0, 1));
    m_install->setEnabled(quote && !isInstalling);
}

} // namespace gpusmith
