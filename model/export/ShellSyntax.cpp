#include "model/export/ShellSyntax.h"

#include "model/core/ShellWords.h"
#include "model/export/Export.h"

#include <QFileInfo>

namespace gpusmith {
namespace {

QStringList quoted(QStringList words)
{
    for (QString &word : words)
        word = shellQuote(word);
    return words;
}

QString shellTest(const Guard &guard)
{
    return std::visit(
        Cases{[](const Guard::Exists &exists) -> QString { return "[ -e " + shellQuote(exists.path) + " ]"; },
              [](const Guard::Holds &holds) -> QString {
                  return "[ \"$(cat " + shellQuote(holds.path) + " 2>/dev/null)\" = " + shellQuote(holds.text)
                         + " ]";
              },
              [](const Guard::Succeeds &succeeds) -> QString {
                  return shellJoin(succeeds.argv) + " >/dev/null 2>&1";
              }},
        guard.test);
}

QStringList shellTests(const QList<Guard> &guards)
{
    QStringList tests;
    std::ranges::transform(guards, std::back_inserter(tests), shellTest);
    return tests;
}

} // namespace

QStringList shellWords(const Step &step)
{
    QStringList words;
    for (const auto &[name, value] : step.environment.asKeyValueRange())
        words.append(name + u'=' + shellQuote(value));
    return std::visit(
        Cases{[&](const Step::Run &run) {
                  QStringList command = quoted(run.argv);
                  if (run.jobCountAt)
                      command[*run.jobCountAt] = R"("$jobs")";
                  if (run.argv.first().contains(u'=')) // Bare, the shell would take it for an assignment.
                      command.prepend("command");
                  return words + command;
              },
              [&](const Step::Script &script) {
                  const QString text = "\"$(script " + script.name + ")\"";
                  return words + QStringList{"sh", "-c", text, script.name} + quoted(script.arguments);
              },
              [](const Step::Write &write) {
                  return QStringList{"mkdir",
                                     "-p",
                                     shellQuote(QFileInfo(write.path).path()),
                                     "&&",
                                     R"(printf '%s\n')",
                                     shellQuote(write.line),
                                     ">" + shellQuote(write.path)};
              },
              [&](const Step::Remove &) { return quoted(step.argv()); }},
        step.action);
}

QString shellCondition(const Step &step)
{
    QStringList tests = shellTests(step.onlyIf);
    const QStringList exceptions = shellTests(step.unless);
    if (exceptions.size() == 1)
        tests.append("! " + exceptions.first());
    else if (!exceptions.isEmpty())
        tests.append("! { " + exceptions.join(" && ") + "; }");
    return tests.join(" && ");
}

QString wrapWords(const QStringList &words, const QString &indent)
{
    constexpr qsizetype width = 100;
    if (const QString line = indent + words.join(u' '); line.size() <= width)
        return line;
    QString text = indent + words.first();
    qsizetype lineStart = 0;
    for (qsizetype at = 1; at < words.size(); ++at) {
        const QString &previous = words[at - 1];
        const bool isValue =
            previous.startsWith(u'-') && !previous.contains(u'=') && !words[at].startsWith(u'-');
        const bool isFull = text.size() - lineStart + words[at].size() > width;
        if (words[at].startsWith("-D") || (!isValue && (isFull || previous.contains(u'=')))) {
            text += " \\\n";
            lineStart = text.size();
            text += indent + "   ";
        }
        text += u' ' + words[at];
    }
    return text;
}

QStringList jobCountLines(const Plan &plan)
{
    // nproc respects an allocation's share of the cores, but also the OpenMP variables.
    QStringList lines{
        "jobs=$(env -u OMP_NUM_THREADS -u OMP_THREAD_LIMIT nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)"};
    if (plan.memoryPerJobMib > 0) {
        lines
            << QString(
                   R"(jobs=$(awk -v n="$jobs" '/^MemAvailable/ { m = int($2 / 1024 / %1); if (m < n) n = m } )"
                   R"(END { print (n < 1 ? 1 : n) }' /proc/meminfo 2>/dev/null || echo "$jobs"))")
                   .arg(plan.memoryPerJobMib);
    }
    if (plan.mostJobs > 0)
        lines << QString("jobs=$((jobs < %1 ? jobs : %1))").arg(plan.mostJobs);
    return lines;
}

QString shellComment(const QString &text)
{
    return "# " + text.simplified();
}

QString commentedSteps(const Steps &steps, const QString &indent)
{
    QStringList lines;
    QString openCondition;
    for (const Step &step : steps) {
        const QString condition = shellCondition(step);
        const bool sharesCondition = !condition.isEmpty() && condition == openCondition;
        if (!sharesCondition && !openCondition.isEmpty())
            lines << indent + "fi";
        if (!sharesCondition && !lines.isEmpty())
            lines << QString();
        const QString inner = condition.isEmpty() ? indent : indent + "    ";
        lines << (sharesCondition ? inner : indent) + shellComment(step.title.english());
        if (!sharesCondition && !condition.isEmpty())
            lines << indent + "if " + condition + "; then";
        lines << wrapWords(shellWords(withoutSecrets(step)), inner);
        openCondition = condition;
    }
    if (!openCondition.isEmpty())
        lines << indent + "fi";
    return lines.join(u'\n');
}

QString essentialCommands(const Plan &plan)
{
    QStringList commands;
    for (const Step &step : plan.stepsOf({Step::Phase::Build})) {
        if (std::holds_alternative<Step::Run>(step.action))
            commands << wrapWords(shellWords(withoutSecrets(step)), {});
    }
    return commands.join(u'\n');
}

} // namespace gpusmith
