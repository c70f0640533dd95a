#include "model/wizard/JobForm.h"

#include "model/core/ShellWords.h"
#include "model/place/SlurmRequest.h"

#include <QRegularExpression>

namespace gpusmith {

namespace {

const QRegularExpression &flagsWithFields()
{
    static const QRegularExpression flags("^--(partition|cpus-per-task|mem|time|gpus-per-node)=");
    return flags;
}

} // namespace

JobForm::JobForm(Draft &draft)
    : m_draft(draft)
{}

QString JobForm::typed(const QString &flag) const
{
    return sbatchValue(m_draft.choices().site, flag).value_or(QString());
}

QString JobForm::effective(const QString &flag) const
{
    const Site request{.sbatchArguments =
                           m_draft.configuration().transform(sbatchRequest).value_or(QStringList())};
    return sbatchValue(request, flag, flag == "partition" ? QChar(u'p') : QChar()).value_or(QString());
}

void JobForm::set(const QString &flag, const QString &value)
{
    m_draft.edit([&](Choices &choices) {
        QStringList &words = choices.site.sbatchArguments = sbatchWords(choices.site);
        words.removeIf([&](const QString &word) { return word.startsWith("--" + flag + u'='); });
        if (!value.isEmpty())
            words << "--" + flag + u'=' + value;
    });
}

QString JobForm::otherFlags() const
{
    QStringList others = sbatchWords(m_draft.choices().site);
    others.removeIf([](const QString &word) { return word.contains(flagsWithFields()); });
    return shellJoin(others);
}

void JobForm::setOtherFlags(const QString &text)
{
    m_draft.edit([&](Choices &choices) {
        choices.site.sbatchArguments = sbatchWords(choices.site).filter(flagsWithFields())
                                       + shellSplit(text).value_or(QStringList{text});
    });
}

} // namespace gpusmith
