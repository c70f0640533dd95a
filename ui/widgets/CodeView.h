#pragma once

#include <QPlainTextEdit>

namespace KSyntaxHighlighting {
class SyntaxHighlighter;
}

namespace gpusmith {

enum class Syntax;

/// Highlighted commands, to read and to select.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QWidget *parent = nullptr);

    void setSyntax(Syntax syntax);
    /// Keeps the scroll position.
    void setCode(const QString &code);

protected:
    void changeEvent(QEvent *event) override;

private:
    KSyntaxHighlighting::SyntaxHighlighter *m_highlighter;
};

} // namespace gpusmith
