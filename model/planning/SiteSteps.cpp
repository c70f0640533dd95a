#include "model/planning/SiteSteps.h"

#include "model/core/DataTable.h"
#include "model/core/Hash.h"
#include "model/core/Placeholders.h"
#include "model/core/Secrets.h"
#include "model/machine/GpuCatalog.h"
#include "model/machine/OpenSite.h"
#include "model/plan/ScriptSteps.h"

namespace gpusmith {

namespace {

Steps pullSteps(const Container &container)
{
    Steps steps;
    for (const QStringList &argv : container.pullCommands()) {
        steps.append({.id = "container-pull-" + QString::number(steps.size() + 1),
                      .phase = Step::Phase::Provision,
                      .stage = Text::tr("Image"),
                      .title = Text::tr("Download the image"),
                      .action = Step::Run{argv},
                      .unless = {{Guard::Succeeds{container.presenceTest()}}}});
    }
    return steps;
}

void moveIntoContainer(Steps &steps, const Container &container)
{
    for (Step &step : steps) {
        if (step.phase >= Step::Phase::Build
            && (step.isShellScript() || std::holds_alternative<Step::Run>(step.action))) {
            step.wrapper = container.command();
            step.plumbing.insert("HOME", container.home());
        }
    }
    // A runtime would make them itself, and as root.
    const auto first = std::ranges::find(steps, Step::Phase::Build, &Step::phase);
    const Text stage = first == steps.end() ? Text() : first->stage;
    steps.insert(first, {.id = "container-folders",
                         .role = Step::Role::ServesContainer,
                         .stage = stage,
                         .title = Text::tr("Make the folders that the container shares"),
                         .action = Step::Run{QStringList{"mkdir", "-p"} + container.mounts}});
    if (const QStringList remove = container.removeCommand(); !remove.isEmpty()) {
        steps.insert(std::ranges::find_if(steps, &Step::always),
                     {.id = "container-remove",
                      .phase = Step::Phase::Finish,
                      .role = Step::Role::ServesContainer,
                      .title = Text::tr("End whatever still runs in the container"),
                      .action = Step::Run{remove},
                      .always = true});
    }
}

QString imageWithCompilers(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    if (!inputs.choices.site.container.isEmpty())
        return inputs.choices.site.container;
    if (!inputs.recipe.image.isEmpty())
        return upstreamImage(inputs.recipe, inputs.checkout.ref);
    const bool needsCuda13 =
        std::ranges::any_of(configuration.target.architectures, [](const Architecture &each) {
            return each.backend == Backend::Cuda
                   && gpuFamily(each.base).value_or(GpuFamily()).firstToolkit.startsWith("13");
        });
    static const DataTable images = DataTable::builtIn("packages").table("images");
    const QString key = needsCuda13 ? QString("cuda-13") : backendId(configuration.target.backends.first());
    return images.table(images.has(key) ? key : QString("vulkan")).string("from");
}

} // namespace

QStringList condaCommand(const Site &site, const QString &condaProgram, const QString &dataFolder)
{
    return QStringList{
               condaProgram,          "create",    "--yes",      "--prefix", toolsPrefix(site, dataFolder),
               "--override-channels", "--channel", "conda-forge"}
           + site.packages;
}

Steps toolSteps(const Site &site, const QString &condaProgram, const QString &dataFolder)
{
    const QString prefix = toolsPrefix(site, dataFolder);
    if (prefix.isEmpty())
        return {};
    const auto step = [&](const QString &id, const Text &title, const decltype(Step::action) &action) {
        return Step{.id = id,
                    .phase = Step::Phase::Provision,
                    .stage = Text::tr("Tools"),
                    .title = title,
                    .action = action,
                    .unless = {{Guard::Exists{toolsMark(prefix)}}}};
    };
    return {
        step("clear-tools", Text::tr("Remove what an interrupted installation left"),
             Step::Remove{{prefix}, true}),
        step("install-tools", Text::tr("Install the tools from conda-forge, into a folder of their own"),
             Step::Run{condaCommand(site, condaProgram, dataFolder)}),
        step("note-tools", Text::tr("Note that they are complete"), Step::Run{{"touch", toolsMark(prefix)}})};
}

Container containerOf(const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const Site &site = inputs.choices.site;
    const auto has = [&](Vendor vendor) {
        const bool isPresumed = inputs.machine.hasUnknownTools && (inputs.portable || site.slurm)
                                && configuration.target.uses(nativeBackend(vendor));
        return isPresumed || std::ranges::any_of(inputs.machine.gpus, [&](const Gpu &gpu) {
                   return gpu.vendor == vendor && gpu.usable();
               });
    };
    Container container{
        .runtime =
            inputs.machine.containerRuntime.isEmpty() ? QString("docker") : inputs.machine.containerRuntime,
        .image = site.container,
        .dataFolder = inputs.dataFolder,
        .userIds = inputs.portable ? QString(placeholder::userIds) : inputs.machine.platform.userIds,
        .hasNvidiaGpus = has(Vendor::Nvidia),
        .hasAmdGpus = has(Vendor::Amd),
        .mounts = {inputs.checkout.folder, configuration.buildFolder, configuration.prefix},
        .name = "gpusmith-" + shortHash(configuration.buildFolder),
        .amdGroup = inputs.machine.platform.amdGroup};
    container.mounts << container.home();
    if (configuration.additions.has(Addition::Rollback) && !inputs.portable)
        container.mounts << manifestFolder(configuration);
    if (!inputs.choices.venv.isEmpty())
        container.mounts << configuration.venv;
    container.variables = configuration.environment.keys();
    container.variables.removeIf(std::not_fn(isSecretName));
    return container;
}

void addSiteSteps(Plan &plan, const Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    const Site &site = plan.site = inputs.choices.site;
    plan.sbatchArguments = configuration.sbatchArguments;
    plan.image = imageWithCompilers(configuration);
    if (!site.container.isEmpty()) {
        const Container container = containerOf(configuration);
        moveIntoContainer(plan.steps, container);
        plan.steps = pullSteps(container) + plan.steps;
    }
    if (!site.packages.isEmpty()) {
        plan.toolsFolder = toolsPrefix(site, inputs.dataFolder) + "/bin";
        plan.steps =
            toolSteps(site, inputs.machine.tools.value("conda", {"micromamba"}).path, inputs.dataFolder)
            + plan.steps;
    }
}

} // namespace gpusmith
