add_library(gpusmith_model STATIC
    checks/Checks.cpp checks/Checks.h
    checks/MachineChecks.cpp checks/MachineChecks.h
    checks/Observations.cpp checks/Observations.h
    checks/Packages.cpp checks/Packages.h
    checks/TargetChecks.cpp checks/TargetChecks.h
    core/Architecture.cpp core/Architecture.h
    core/Backend.cpp core/Backend.h
    core/Choices.h
    core/DataTable.cpp core/DataTable.h
    core/Finding.cpp core/Finding.h
    core/Later.h
    core/Profile.cpp core/Profile.h
    core/Secrets.cpp core/Secrets.h
    core/ShellWords.cpp core/ShellWords.h
    core/Text.cpp core/Text.h
    core/TextFile.cpp core/TextFile.h
    core/Typed.cpp core/Typed.h
    export/CommandExport.cpp
    export/Export.cpp export/Export.h
    export/JsonExport.cpp
    export/ScriptExport.cpp
    export/ShellSyntax.cpp export/ShellSyntax.h
    import/ChoiceCollector.cpp import/ChoiceCollector.h
    import/Import.cpp import/Import.h
    import/PastedCommands.cpp import/PastedCommands.h
    log/FirstError.cpp log/FirstError.h
    log/LineReader.cpp log/LineReader.h
    log/LogDocument.cpp log/LogDocument.h
    log/LogLine.cpp log/LogLine.h
    log/Progress.cpp log/Progress.h
    log/UnusedVariables.cpp log/UnusedVariables.h
    machine/AmdProbe.cpp
    machine/AppleProbe.cpp
    machine/CapacityProbe.cpp
    machine/CudaProbe.cpp
    machine/GpuCatalog.cpp machine/GpuCatalog.h
    machine/Headers.cpp machine/Headers.h
    machine/Installations.cpp machine/Installations.h
    machine/IntelProbe.cpp
    machine/Machine.cpp machine/Machine.h
    machine/NvidiaProbe.cpp
    machine/PciBus.cpp machine/PciBus.h
    machine/PlatformProbe.cpp
    machine/Probe.cpp machine/Probe.h
    machine/Probes.cpp machine/Probes.h
    machine/PythonProbe.cpp
    machine/RocmProbe.cpp
    machine/ToolProbes.cpp
    machine/VisibleDevices.cpp machine/VisibleDevices.h
    machine/VulkanProbe.cpp
    plan/CMakeSteps.cpp plan/CMakeSteps.h
    plan/FetchSteps.cpp plan/FetchSteps.h
    plan/MakePlan.cpp plan/MakePlan.h
    plan/Plan.cpp plan/Plan.h
    recipe/Condition.cpp recipe/Condition.h
    recipe/Facts.cpp recipe/Facts.h
    recipe/Recipe.cpp recipe/Recipe.h
    recipe/RecipeLibrary.cpp recipe/RecipeLibrary.h
    recipe/RecipeReader.cpp recipe/RecipeReader.h
    resolve/BuildFacts.cpp resolve/BuildFacts.h
    resolve/Configuration.h
    resolve/Flags.cpp resolve/Flags.h
    resolve/Resolve.cpp resolve/Resolve.h
    resolve/Target.cpp resolve/Target.h
    resolve/Toolchain.cpp resolve/Toolchain.h
    run/CMakeFileApi.cpp run/CMakeFileApi.h
    run/DirectExecutor.cpp run/DirectExecutor.h
    run/Executor.h
    run/Outcome.cpp run/Outcome.h
    source/Checkout.h
    source/Features.cpp source/Features.h
    source/Git.cpp source/Git.h
    source/Inspection.cpp source/Inspection.h
    source/RemoteRefs.cpp source/RemoteRefs.h
    store/Trust.cpp store/Trust.h
    system/Folders.cpp system/Folders.h
    system/Host.cpp system/Host.h
    system/LatestCall.h
    system/LocalHost.cpp system/LocalHost.h
    system/Process.cpp system/Process.h
    system/ProcessTree.cpp system/ProcessTree.h
    system/Terminal.cpp system/Terminal.h
    system/TerminationSignals.cpp system/TerminationSignals.h
    system/Workers.cpp system/Workers.h
    wizard/BuildController.cpp wizard/BuildController.h
    wizard/DiscoveredOptionsModel.cpp wizard/DiscoveredOptionsModel.h
    wizard/Draft.cpp wizard/Draft.h
    wizard/MachineSummary.cpp wizard/MachineSummary.h
    wizard/OptionDiscovery.cpp wizard/OptionDiscovery.h
    wizard/Prober.cpp wizard/Prober.h
    wizard/Report.cpp wizard/Report.h
    wizard/RunMonitor.cpp wizard/RunMonitor.h
    wizard/SourceFetcher.cpp wizard/SourceFetcher.h
    wizard/SourceModel.cpp wizard/SourceModel.h
    wizard/WizardModel.cpp wizard/WizardModel.h
)
target_include_directories(gpusmith_model PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(gpusmith_model
    PUBLIC Qt6::Core Qt6::Concurrent
    PRIVATE gpusmith_resources fmt::fmt-header-only tomlplusplus::tomlplusplus
)
target_precompile_headers(gpusmith_model PRIVATE
    <QDir> <QHash> <QMap> <QObject> <QRegularExpression> <QVersionNumber> <expected> <stop_token>
)
