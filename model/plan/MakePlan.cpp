#include "model/plan/MakePlan.h"

#include "model/core/Profile.h"
#include "model/plan/CMakeSteps.h"
#include "model/plan/FetchSteps.h"

namespace gpusmith {
namespace {

QString expanded(const QString &pattern, const Configuration &configuration)
{
    // The recipe reader has tried every pattern.
    return expand(pattern, configuration.facts).value_or(QString());
}

/// A word that expands to nothing is left out. {flags} and {definitions} each stand for any number of words.
QStringList wordsOf(const RecipeStep &source, const Configuration &configuration)
{
    QStringList words;
    for (const QString &pattern : source.arguments) {
        if (pattern == "{flags}")
            words += configuration.flags;
        else if (pattern == "{definitions}")
            words += definitionWords(configuration, "-D");
        else if (const QString word = expanded(pattern, configuration); !word.isEmpty())
            words.append(word);
    }
    return words;
}

/// Twice: first for what it needs, then over whichever build of the same version is there already.
Steps wheelSteps(Step step, const Configuration &configuration)
{
    const QString wheels = configuration.buildFolder + "/gpusmith-wheels";
    const QString install =
        R"("$0" -m pip install "$1"/*.whl && "$0" -m pip install --force-reinstall --no-deps "$1"/*.whl)";
    step.action = Step::Run{{"sh", "-c", install, configuration.venv + "/bin/python", wheels}};
    if (configuration.facts.value("option.INSTALL") != QStringList{"wheel"})
        return {step};
    Step keep = step;
    keep.id = "keep-wheel";
    keep.title = Text::tr("Keep the wheel");
    keep.action = Step::Run{{"cp", "-R", wheels + "/.", configuration.prefix + "/wheels"}};
    return {step, keep};
}

Steps stepsOf(const RecipeStep &source, const Configuration &configuration)
{
    Step step{.id = source.id,
              .phase = source.isProof ? Step::Phase::Proof : Step::Phase::Build,
              .stage = source.stage,
              .title = source.title,
              .environment = configuration.environment,
              .workingDirectory = expanded(source.workingDirectory, configuration),
              .firstOnPath = configuration.venv.isEmpty() ? QString() : configuration.venv + "/bin",
              .advice = source.ifItFails};
    if (source.isProof)
        step.environment.insert(configuration.runEnvironment);
    for (const auto &[name, pattern] : source.environment)
        step.environment.insert(name, expanded(pattern, configuration));
    if (!source.onlyIfExists.isEmpty())
        step.onlyIf = {{Guard::Exists{expanded(source.onlyIfExists, configuration)}}};
    if (!source.unlessExists.isEmpty())
        step.unless = {{Guard::Exists{expanded(source.unlessExists, configuration)}}};

    switch (source.kind) {
    case RecipeStep::Kind::CMakeConfigure:
        return configureSteps(configuration, step);
    case RecipeStep::Kind::Reset:
        return resetSteps(configuration, step, wordsOf(source, configuration));
    case RecipeStep::Kind::InstallWheel:
        return wheelSteps(step, configuration);
    case RecipeStep::Kind::Remove:
        step.action = Step::Remove{wordsOf(source, configuration), true};
        break;
    case RecipeStep::Kind::Run:
        step.action = Step::Run{wordsOf(source, configuration)};
        break;
    case RecipeStep::Kind::Script:
        Step::Script script{.name = source.script};
        for (const QString &pattern : source.arguments)
            script.arguments.append(expanded(pattern, configuration));
        step.action = script;
        step.environment.insert(reportVariable,
                                stateFile(configuration.buildFolder, source.script + ".report"));
        break;
    }
    return {step};
}

/// So that a proof run on its own cannot take the remains of a failed or stopped build for a result.
void markUnfinishedBuild(Steps &steps, const Configuration &configuration)
{
    const auto isBuild = [](const Step &step) { return step.phase == Step::Phase::Build; };
    const qsizetype first = std::ranges::find_if(steps, isBuild) - steps.begin();
    const qsizetype last = std::ranges::find_last_if(steps, isBuild).begin() - steps.begin();
    if (first == steps.size())
        return;
    const QString mark = stateFile(configuration.buildFolder, "unfinished");
    steps.insert(last + 1, {.id = "finish",
                            .stage = steps[last].stage,
                            .title = Text::tr("Note that the build has finished"),
                            .action = Step::Remove{{mark}}});
    steps.insert(first, {.id = "begin",
                         .stage = steps[first].stage,
                         .title = Text::tr("Note that a build has begun"),
                         .action = Step::Write{mark, {}}});
}

} // namespace

Plan makePlan(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    Plan plan{.title = QStringList{inputs.recipe.name, inputs.checkout.ref, "for",
                                   configuration.target.description()}
                           .join(u' ')
                           .simplified(),
              .folders = {{"src", inputs.checkout.folder},
                          {"build", configuration.buildFolder},
                          {"prefix", configuration.prefix}},
              .steps = fetchSteps(inputs),
              .memoryPerJobMib = inputs.recipe.memoryPerJobMib};
    plan.isPortable = inputs.portable;
    plan.modules = inputs.choices.modules;
    plan.profile = Profile{inputs.recipe.name, inputs.choices}.write();
    if (!configuration.venv.isEmpty())
        plan.folders.append({"venv", configuration.venv});
    if (inputs.choices.jobs > 0)
        plan.mostJobs = inputs.choices.jobs;
    if (inputs.choices.memoryMib > 0 && plan.memoryPerJobMib > 0) {
        const int fitting = int(std::max<qint64>(inputs.choices.memoryMib / plan.memoryPerJobMib, 1));
        plan.mostJobs = plan.mostJobs > 0 ? std::min(plan.mostJobs, fitting) : fitting;
    }
    for (const RecipeStep &source : inputs.recipe.steps) {
        if (source.when.holds(configuration.facts))
            plan.steps += stepsOf(source, configuration);
    }
    markUnfinishedBuild(plan.steps, configuration);
    return plan;
}

} // namespace gpusmith
