#include "ui/ExportDialog.h"

#include "model/core/TextFile.h"
#include "model/export/Export.h"
#include "model/wizard/Draft.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/FindingsView.h"
#include "ui/widgets/Highlighting.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/TargetPicker.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>

namespace gpusmith {

ExportDialog::ExportDialog(const Draft &draft, bool forAnotherMachine, QWidget *parent)
    : QDialog(parent)
    , m_draft(draft)
    , m_format(new QComboBox)
    , m_portable(new QCheckBox(tr("For &another machine: relative folders, its own tools and job count")))
    , m_target(new TargetPicker)
    , m_findings(new FindingsView)
    , m_preview(new CodeView)
{
    setWindowTitle(tr("Export"));
    resize(900, 620);
    for (const ExportFormat &format : exportFormats())
        m_format->addItem(format.title.toString());
    m_format->setObjectName("format");
    m_format->setAccessibleName(tr("Format"));
    m_portable->setObjectName("portable");
    m_portable->setChecked(forAnotherMachine);
    if (const Result<Configuration> &configuration = draft.configuration()) {
        m_backends = configuration->target.backends;
        m_architectures = configuration->target.knownArchitectures();
        m_target->setArchitectures(m_architectures);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    m_actions = {buttons->button(QDialogButtonBox::Save), new CopyButton([this] { return m_text; })};
    buttons->addButton(m_actions.last(), QDialogButtonBox::ActionRole);

    for (QAbstractButton *button : buttons->buttons())
        button->setIcon({});

    QBoxLayout *line = look::row();
    line->addWidget(m_format);
    line->addWidget(m_portable, 1);
    QBoxLayout *layout = look::column(this);
    layout->setContentsMargins(look::pageMargin, look::pageMargin, look::pageMargin, look::gap);
    layout->addLayout(line);
    layout->addWidget(m_target);
    layout->addWidget(m_findings);
    layout->addWidget(m_preview, 1);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_portable, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(&draft, &Draft::settled, this, &ExportDialog::refresh);
    connect(m_target, &TargetPicker::picked, this,
            [this](const QList<Backend> &backends, const QStringList &architectures) {
                m_backends = backends;
                m_architectures = architectures;
                refresh();
            });
    refresh();
}

void ExportDialog::refresh()
{
    const bool portable = m_portable->isChecked();
    const Result<Takeaway> takeaway =
        portable ? m_draft.portable(m_backends, m_architectures) : m_draft.takeaway();
    if (takeaway && portable)
        m_backends = takeaway->backends;
    m_target->setVisible(portable);
    m_target->display(m_draft.recipe(), m_backends,
                      tr("The other machine's GPU, such as H100, 90 or gfx90a"));

    // What this machine lacks is on Review; here, only what is wrong with the export itself.
    Findings findings = takeaway ? takeaway->findings : badInput(takeaway.error());
    findings.removeIf([&](const Finding &finding) {
        return finding.severity == Severity::Note || (takeaway && !portable);
    });
    for (Finding &finding : findings)
        finding.fixes.removeIf([](const Fix &fix) { return fix.patch.has_value(); });
    m_findings->setFindings(findings.mid(0, 2));

    const ExportFormat format = exportFormats().at(m_format->currentIndex());
    m_text = takeaway ? exportPlan(takeaway->plan, format) : QString();
    m_preview->setSyntax(format.id == "json" ? Syntax::Json : Syntax::Script);
    m_preview->setCode(m_text);
    for (QPushButton *button : std::as_const(m_actions))
        button->setEnabled(takeaway.has_value());
}

void ExportDialog::save()
{
    const QString suggested = QDir::home().filePath(exportFormats().at(m_format->currentIndex()).fileName);
    const QString path = QFileDialog::getSaveFileName(this, {}, suggested);
    if (path.isEmpty())
        return;
    if (const Result<void> written = writeTextFile(path, m_text); !written) {
        m_findings->setFindings({{.cause = "folder-not-writable", .message = written.error()}});
        return;
    }
    if (m_text.startsWith("#!"))
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    accept();
}

} // namespace gpusmith
