#include "ui/log/LineHighlighter.h"

#include "ui/widgets/Highlighting.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>

namespace gpusmith {

LineHighlighter::LineHighlighter()
{
    AbstractHighlighter::setDefinition(syntaxDefinition(Syntax::BuildLog));
}

QList<QTextLayout::FormatRange> LineHighlighter::formats(const QString &line)
{
    highlightLine(line, {});
    return std::exchange(m_ranges, {});
}

void LineHighlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (length > 0 && !format.isDefaultTextStyle(theme()))
        m_ranges.append({offset, length, readableFormat(format, theme())});
}

} // namespace gpusmith
