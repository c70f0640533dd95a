#include "model/import/PastedCommands.h"

#include "model/core/ShellWords.h"

#include <QRegularExpression>

namespace gpusmith {
namespace {

/// Cuts at ";", "&&" and "|", and drops a comment, outside quotes.
QStringList commandsOfLine(const QString &line)
{
    static const QRegularExpression digit(R"(\d)");
    QStringList commands{QString()};
    QChar openQuote;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar character = line[at];
        if (openQuote.isNull() && character == u'#' && (at == 0 || line[at - 1].isSpace()))
            break;
        // Guides write -DARCH=86;89 without quotes, and mean a list.
        const bool ends = character == u'&' || character == u'|'
                          || (character == u';' && !QStringView(line).sliced(at + 1).left(1).contains(digit)
                              && !QStringView(line).sliced(at + 1).startsWith(u"gfx"));
        if (openQuote.isNull() && ends) {
            commands.append(QString());
            continue;
        }
        if (character == openQuote)
            openQuote = {};
        else if (openQuote.isNull() && (character == u'"' || character == u'\''))
            openQuote = character;
        commands.last() += character;
    }
    return commands;
}

} // namespace

QList<QStringList> pastedCommands(QString text)
{
    constexpr qsizetype longestLine = 20'000;
    static const QRegularExpression continuation(R"((?:\\|(?<= )[`^])(?:[ \t]+#[^\n]*|[ \t]*)\n(?:>(?= ))?)");
    static const QRegularExpression prompt(
        R"(^\s*(?:\(\S+\) )?(?:(?:\[[^\]]*\][$#]|\S+@\S+[$#%]|PS [^>]*>|[$%>]|RUN|sudo)\s+)+|^\s*[!`])");
    static const QRegularExpression doubleQuotes("[“”]");
    static const QRegularExpression singleQuotes("[‘’]");
    static const QRegularExpression quotes(R"(["'])");

    // Web pages prettify quotes, dashes and spaces.
    text.replace(doubleQuotes, "\"")
        .replace(singleQuotes, "'")
        .replace(u'\u00a0', u' ')
        .replace(" –D", " -D")
        .replace(" –", " --");
    QList<QStringList> commands;
    for (QString line :
         text.replace("\r\n", "\n").replace(continuation, " ").split(u'\n', Qt::SkipEmptyParts)) {
        line = line.left(longestLine).remove(prompt).trimmed();
        for (QString command : commandsOfLine(line.endsWith(u'`') ? line.chopped(1) : line)) {
            // An apostrophe of the prose that follows must not cost the command.
            QStringList words = shellSplit(command).value_or(QStringList());
            if (words.isEmpty())
                words = command.remove(quotes).simplified().split(u' ', Qt::SkipEmptyParts);
            if (!words.isEmpty())
                commands.append(words);
        }
    }
    return commands;
}

} // namespace gpusmith
