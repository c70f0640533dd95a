#include "model/core/ShellWords.h"

#include <QRegularExpression>

#include <optional>

namespace gpusmith {

QString shellQuote(const QString &word)
{
    static const QRegularExpression plain(R"(\A[\w@%+:,./-][\w@%+=:,./-]*\z)");
    static const QRegularExpression definition(R"(\A(-D\w+=)(.+)\z)");
    if (plain.match(word).hasMatch())
        return word;
    // -DNAME='a b' reads better than '-DNAME=a b'.
    const auto match = definition.match(word);
    QString quoted = match.hasMatch() ? match.captured(2) : word;
    return match.captured(1) + u'\'' + quoted.replace(u'\'', R"('\'')") + u'\'';
}

QString shellJoin(const QStringList &words)
{
    QStringList quoted;
    for (const QString &word : words)
        quoted.append(shellQuote(word));
    return quoted.join(u' ');
}

Result<QStringList> shellSplit(const QString &text)
{
    QStringList words;
    std::optional<QString> word;
    QChar openQuote;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        if (openQuote.isNull() && character.isSpace()) {
            if (word)
                words.append(*word);
            word.reset();
            continue;
        }
        const bool escapes = character == u'\\' && at + 1 < text.size() && openQuote != u'\''
                             && (openQuote.isNull() || QStringView(u"\"\\$`").contains(text[at + 1]));
        // A backslash that continues a pasted command on the next line.
        if (escapes && text[at + 1] == u'\n')
            continue;
        if (!word)
            word.emplace();
        if (escapes)
            *word += text[++at];
        else if (openQuote.isNull() && (character == u'\'' || character == u'"'))
            openQuote = character;
        else if (character == openQuote)
            openQuote = {};
        else
            *word += character;
    }
    if (!openQuote.isNull())
        return failure(Text::tr("A quotation mark (%1) is not closed.").arg(QString(openQuote)));
    if (word)
        words.append(*word);
    return words;
}

bool isVariableName(const QString &name)
{
    static const QRegularExpression valid(R"(\A[A-Za-z_]\w*\z)");
    return valid.match(name).hasMatch();
}

} // namespace gpusmith
