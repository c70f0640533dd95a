#include "app/cli/Console.h"

#include "app/cli/Json.h"

#include <QJsonDocument>

#include <cstdio>

namespace gpusmith::cli {
namespace {

bool statusLineIsShown = false;

void write(std::FILE *stream, const QString &text)
{
    if (std::exchange(statusLineIsShown, false))
        std::fputs("\r\x1b[K", stderr);
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

QString asLines(const QString &text)
{
    return text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n';
}

Text severityName(Severity severity)
{
    return QList{Text::tr("blocker"), Text::tr("warning"), Text::tr("note")}.at(qToUnderlying(severity));
}

} // namespace

void print(const QString &text)
{
    write(stdout, asLines(text));
}

void print(const QJsonObject &object)
{
    print(QString::fromUtf8(QJsonDocument(object).toJson()));
}

void tell(const QString &text)
{
    write(stderr, asLines(text));
}

void showStatusLine(const QString &text)
{
    write(stderr, text);
    statusLineIsShown = true;
}

QString describe(const Findings &findings)
{
    QStringList lines;
    for (const Finding &finding : findings) {
        const Text kind = finding.line > 0 && finding.severity == Severity::Blocker
                              ? Text::tr("error")
                              : severityName(finding.severity);
        lines << kind.toString() + ": " + finding.message.toString();
        for (const QString &line : finding.evidence.split(u'\n', Qt::SkipEmptyParts))
            lines << "    | " + line;
        for (const Fix &fix : finding.fixes)
            lines
                << "    "
                       + (fix.text.toString() + u' ' + (fix.patch ? "(build --fix)" : fix.command)).trimmed();
    }
    return lines.join(u'\n');
}

ExitCode reportBadInput(const Text &message, bool json)
{
    tell("gpusmith: " + message.toString());
    if (json)
        print(QJsonObject{{"error", message.english()}, {"findings", toJson(badInput(message))}});
    return BadInput;
}

} // namespace gpusmith::cli
