#include "model/core/Placeholders.h"
#include "model/export/Export.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpusmith {
namespace {

QString phaseId(Step::Phase phase)
{
    switch (phase) {
    case Step::Phase::Provision:
    case Step::Phase::Fetch:
        return "fetch";
    case Step::Phase::Build:
        return "build";
    case Step::Phase::Proof:
    case Step::Phase::Finish:
        return "proof";
    }
    std::unreachable();
}

QJsonArray toJson(const QList<Guard> &guards)
{
    QJsonArray array;
    for (const Guard &guard : guards) {
        array.append(
            std::visit(Cases{[](const Guard::Exists &exists) { return QJsonObject{{"exists", exists.path}}; },
                             [](const Guard::Holds &holds) {
                                 return QJsonObject{{"file", holds.path}, {"holds", holds.text}};
                             },
                             [](const Guard::Succeeds &succeeds) {
                                 return QJsonObject{{"succeeds", QJsonArray::fromStringList(succeeds.argv)}};
                             }},
                       guard.test));
    }
    return array;
}

QString writeJson(const Plan &plan)
{
    QJsonArray steps;
    for (const Step &planned : plan.steps) {
        const Step step = planned.plumbed().contained();
        QStringList first{step.firstOnPath, plan.toolsFolder};
        first.removeAll(QString());
        QJsonObject environment;
        for (const Variables &variables : {plan.librarySearchPaths, step.environment}) {
            for (const auto &[name, value] : variables.asKeyValueRange())
                environment.insert(name, value);
        }
        steps.append(QJsonObject{{"id", step.id},
                                 {"phase", phaseId(step.phase)},
                                 {"title", step.title.english()},
                                 {"argv", QJsonArray::fromStringList(step.argv())},
                                 {"env", environment},
                                 {"cwd", step.workingDirectory.isEmpty() ? "." : step.workingDirectory},
                                 {"first_on_path", first.join(u':')},
                                 {"always", step.always},
                                 {"may_fail", !step.ifFailed.isEmpty()},
                                 {"only_if", toJson(step.onlyIf)},
                                 {"unless", toJson(step.unless)}});
    }
    return placeholder::spelledOut(QString::fromUtf8(
        QJsonDocument(QJsonObject{{"title", plan.title},
                                  {"modules", QJsonArray::fromStringList(plan.site.modules)},
                                  {"setup", QJsonArray::fromStringList(plan.site.setupLines)},
                                  {"spack", QJsonArray::fromStringList(plan.site.spackSpecs)},
                                  {"load", QJsonArray::fromStringList(loadingCommand(plan.site))},
                                  {"steps", steps}})
            .toJson()));
}

} // namespace

ExportFormat makeJsonExport()
{
    return {"json", Text::tr("JSON"), "plan.json", writeJson};
}

} // namespace gpusmith
