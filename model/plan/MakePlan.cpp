#include "model/plan/MakePlan.h"

#include "model/plan/CMakeSteps.h"
#include "model/plan/FetchSteps.h"

namespace gpusmith {
namespace {

QString expanded(const QString &pattern, const Configuration &configuration)
{
    // The recipe reader has tried every pattern.
    return expand(pattern, configuration.facts).value_or(QString());
}

Step::Run commandOf(const RecipeStep &source, const Configuration &configuration)
{
    Step::Run run;
    for (const QString &pattern : source.arguments) {
        if (pattern == "{jobs}" && configuration.inputs.portable) {
            run.jobCountAt = run.argv.size();
            run.argv.append(pattern);
        } else if (const QString argument = expanded(pattern, configuration); !argument.isEmpty()) {
            run.argv.append(argument);
        }
    }
    return run;
}

Steps stepsOf(const RecipeStep &source, const Configuration &configuration)
{
    Step step{.id = source.id,
              .phase = source.isProof ? Step::Phase::Proof : Step::Phase::Build,
              .stage = source.stage,
              .title = source.title,
              .environment = configuration.environment};
    if (source.isProof)
        step.environment.insert(configuration.runEnvironment);
    for (const auto &[name, pattern] : source.environment)
        step.environment.insert(name, expanded(pattern, configuration));
    if (!source.onlyIfExists.isEmpty())
        step.onlyIf = {{Guard::Exists{expanded(source.onlyIfExists, configuration)}}};

    switch (source.kind) {
    case RecipeStep::Kind::CMakeConfigure:
        return configureSteps(configuration, step);
    case RecipeStep::Kind::Run:
        step.action = commandOf(source, configuration);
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
