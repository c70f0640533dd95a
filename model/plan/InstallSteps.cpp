#include "model/plan/InstallSteps.h"

#include "model/plan/CMakeSteps.h"

namespace gpusmith {

namespace {

Step installationStep(const Step &like, const Text &title, const QStringList &arguments,
                      const Configuration &configuration)
{
    return {.id = arguments.first() + "-installation",
            .phase = like.phase,
            .stage = like.stage,
            .title = title,
            .action = Step::Script{"installation", arguments},
            .environment = {{reportVariable, stateFile(configuration.buildFolder, "installation.report")}},
            .onlyIf = like.onlyIf};
}

/// The user's own is the exception that Review names.
QString ownVenv(const Configuration &configuration)
{
    return configuration.inputs.choices.venv.isEmpty() ? configuration.venv : QString();
}

} // namespace

Steps cmakeInstallSteps(const Step &like, const Configuration &configuration)
{
    const QString stage = stateFile(configuration.buildFolder, "stage");
    Step clear = like;
    clear.id = "clear-stage";
    clear.title = Text::tr("Remove what an interrupted installation left");
    clear.action = Step::Remove{{stage}, true};

    Step install = like;
    install.action = Step::Run{{"cmake", "--install", configuration.buildFolder}};
    // CMake compares times to the second, and would keep the installed file of a build just before.
    install.environment.insert("CMAKE_INSTALL_ALWAYS", "1");
    install.plumbing.insert("DESTDIR", wholePath(stage));
    return {clear, install,
            installationStep(like, Text::tr("Switch to the new files, keeping the earlier ones"), {"switch"},
                             configuration)};
}

Steps wheelSteps(Step step, const Configuration &configuration)
{
    Steps steps;
    if (const QString venv = ownVenv(configuration); !venv.isEmpty())
        steps << installationStep(step, Text::tr("Keep the environment as it is now"), {"keep-venv", venv},
                                  configuration);

    // Twice: first for what it needs, then over whichever build of the same version is there already.
    const QString wheels = configuration.buildFolder + "/gpusmith-wheels";
    const QString install =
        R"("$0" -m pip install "$1"/*.whl && "$0" -m pip install --force-reinstall --no-deps "$1"/*.whl)";
    step.action = Step::Run{{"sh", "-c", install, configuration.venv + "/bin/python", wheels}};
    steps << step;
    if (configuration.facts.value("option." + installOption) != QStringList{"wheel"})
        return steps;
    step.id = "keep-wheel";
    step.title = Text::tr("Keep the wheel");
    step.action = Step::Run{{"cp", "-R", wheels + "/.", configuration.prefix + "/wheels"}};
    return steps << step;
}

void addFinishingSteps(Steps &steps, const Configuration &configuration)
{
    const auto keepsEarlier = [](const Step &step) {
        return step.id == "switch-installation" || step.id == "keep-venv-installation";
    };
    if (std::ranges::none_of(steps, keepsEarlier))
        return;
    const Step last{.phase = Step::Phase::Finish, .stage = steps.last().stage};
    Step restore =
        installationStep(last, Text::tr("If the new installation did not pass, put the earlier one back"),
                         {"restore"}, configuration);
    restore.onlyIf = {{Guard::Exists{stateFile(configuration.buildFolder, "earlier/kept")}}};

    // After a power cut, nothing has done that yet.
    const auto first = std::ranges::find(steps, Step::Phase::Build, &Step::phase);
    Step leftOver = restore;
    leftOver.id = "recover-installation";
    leftOver.phase = Step::Phase::Build;
    leftOver.stage = first->stage;
    steps.insert(first, leftOver);

    restore.always = true;
    steps << installationStep(last, Text::tr("Let go of the earlier installation"),
                              {"accept", ownVenv(configuration)}, configuration)
          << restore;
}

} // namespace gpusmith
