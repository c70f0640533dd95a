#include "model/planning/InstallSteps.h"

#include "model/core/Hash.h"
#include "model/plan/StateFolder.h"
#include "model/planning/CMakeSteps.h"

namespace gpusmith {

namespace {

Step installationStep(const Step &like, const Text &title, const Step::Script &script,
                      const Configuration &configuration)
{
    Step step = scriptStep(script, like.stage, title, configuration);
    step.phase = like.phase;
    step.onlyIf = like.onlyIf;
    return step;
}

Step keepingStep(const Step &like, const Text &title, const Step::Script &script,
                 const Configuration &configuration)
{
    Step step = installationStep(like, title, script, configuration);
    step.role = Step::Role::KeepsEarlier;
    return step;
}

/// An environment that the user named is changed in place, as Review says.
bool keepsVenv(const Configuration &configuration)
{
    return configuration.additions.has(Addition::Rollback) && !configuration.venv.isEmpty()
           && configuration.inputs.choices.venv.isEmpty();
}

Step markVenv(const Step &first, const Configuration &configuration)
{
    Step mark{.id = "mark-venv",
              .stage = first.stage,
              .title = Text::tr("Note that GPUsmith makes this environment"),
              .action = Step::Write{ownVenvMarks(configuration.venv).first(), {}}};
    // A prefix that the user chose may hold one of theirs.
    if (!configuration.inputs.choices.prefix.isEmpty())
        mark.unless = {{Guard::Exists{configuration.venv}}};
    return mark;
}

} // namespace

QString manifestFolder(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    // Outside the prefix, which gets only what the project installs.
    return inputs.portable ? StateFolder(configuration.buildFolder).manifests()
                           : inputs.dataFolder + "/manifests/" + shortHash(configuration.prefix);
}

QStringList ownVenvMarks(const QString &venv)
{
    return {venv + "/.gpusmith/ours", venv + "/.gpusmith-works"};
}

Steps cmakeInstallSteps(const Step &like, const Configuration &configuration)
{
    Step install = like;
    install.action = Step::Run{{"cmake", "--install", configuration.buildFolder}};
    if (!configuration.additions.has(Addition::Rollback))
        return {install};
    const Inputs &inputs = configuration.inputs;
    const QString project = inputs.portable ? inputs.recipe.name : projectId(inputs.recipe, inputs.checkout);
    return {keepingStep(like, Text::tr("Copy the files that the install may replace"),
                        {"keep-installation", {manifestFolder(configuration), project}}, configuration),
            install,
            installationStep(like, Text::tr("Remove the files that only the earlier version had"),
                             {"tidy-installation"}, configuration)};
}

Steps wheelSteps(Step step, const Configuration &configuration)
{
    Steps steps;
    if (keepsVenv(configuration))
        steps << keepingStep(step, Text::tr("Keep the environment as it is now"),
                             {"keep-venv", {configuration.venv}}, configuration);

    // Twice: first for what it needs, then over whichever build of the same version is there already.
    const QString wheels = configuration.buildFolder + "/gpusmith-wheels";
    const QString install =
        R"("$0" -m pip install "$1"/*.whl && "$0" -m pip install --force-reinstall --no-deps "$1"/*.whl)";
    step.action = Step::Run{{"sh", "-c", install, configuration.venv + "/bin/python", wheels}};
    steps << step;
    if (configuration.optionValue(installOption) != "wheel")
        return steps;
    step.id = "keep-wheel";
    step.title = Text::tr("Keep the wheel");
    step.action = Step::Run{{"cp", "-R", wheels + "/.", configuration.prefix + "/wheels"}};
    return steps << step;
}

void addFinishingSteps(Steps &steps, const Configuration &configuration)
{
    const qsizetype first = std::ranges::find(steps, Step::Phase::Build, &Step::phase) - steps.begin();
    if (first == steps.size())
        return;
    if (!configuration.venv.isEmpty() && configuration.inputs.choices.venv.isEmpty())
        steps.insert(first, markVenv(steps[first], configuration));
    if (!std::ranges::contains(steps, Step::Role::KeepsEarlier, &Step::role))
        return;

    const Text undo = Text::tr("If the new installation did not pass, put the earlier one back");
    const QList<Guard> isKept{{Guard::Exists{StateFolder(configuration.buildFolder).rollbackMark()}}};
    // After a power cut, nothing has done that yet.
    Step recover = installationStep({.stage = steps[first].stage, .onlyIf = isKept}, undo,
                                    {"restore-installation"}, configuration);
    recover.id = "recover-installation";
    steps.insert(first, recover);

    const Step last{.phase = Step::Phase::Finish, .stage = steps.last().stage};
    Step restore = installationStep(last, undo, {"restore-installation", {"search"}}, configuration);
    restore.onlyIf = isKept;
    restore.always = true;
    steps << installationStep(last, Text::tr("Let go of the earlier installation"), {"accept-installation"},
                              configuration)
          << restore;
}

} // namespace gpusmith
