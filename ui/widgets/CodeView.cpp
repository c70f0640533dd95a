#include "ui/widgets/CodeView.h"

#include "ui/widgets/Highlighting.h"
#include "ui/widgets/Look.h"

#include <KSyntaxHighlighting/SyntaxHighlighter>

#include <QScrollBar>

namespace gpusmith {

CodeView::CodeView(QWidget *parent)
    : QPlainTextEdit(parent)
    , m_highlighter(new KSyntaxHighlighting::SyntaxHighlighter(document()))
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setWordWrapMode(QTextOption::WrapAnywhere);
    setFont(look::fixedFont());
    setAccessibleName(tr("Commands"));
    m_highlighter->setTheme(syntaxTheme(palette()));
    setSyntax(Syntax::CommandLine);
}

void CodeView::setSyntax(Syntax syntax)
{
    m_highlighter->setDefinition(syntaxDefinition(syntax));
}

void CodeView::setCode(const QString &code)
{
    if (code == toPlainText())
        return;
    const int position = verticalScrollBar()->value();
    setPlainText(code);
    verticalScrollBar()->setValue(position);
}

void CodeView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->setTheme(syntaxTheme(palette()));
        m_highlighter->rehighlight();
    }
    QPlainTextEdit::changeEvent(event);
}

} // namespace gpusmith
