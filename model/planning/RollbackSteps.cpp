#include "model/planning/RollbackSteps.h"

#include "model/plan/ScriptSteps.h"
#include "model/plan/StateFolder.h"

namespace gpusmith {

void addRollback(Steps &steps, const Configuration &configuration)
{
    const qsizetype first = std::ranges::find(steps, Step::Phase::Build, &Step::phase) - steps.begin();
    if (first == steps.size() || !std::ranges::contains(steps, Step::Role::KeepsEarlier, &Step::role))
        return;

    const Text undo = Text::tr("If the new installation did not pass, put the earlier one back");
    const QList<Guard> isKept{{Guard::Exists{StateFolder(configuration.buildFolder).rollbackMark()}}};
    // After a power cut, nothing has done that yet.
    Step recover = scriptStepLike({.stage = steps[first].stage, .onlyIf = isKept}, undo,
                                  {"restore-installation"}, configuration);
    recover.id = "recover-installation";
    steps.insert(first, recover);

    const Step last{.phase = Step::Phase::Finish, .stage = steps.last().stage};
    Step restore = scriptStepLike(last, undo, {"restore-installation", {"search"}}, configuration);
    restore.onlyIf = isKept;
    restore.always = true;
    steps << scriptStepLike(last, Text::tr("Let go of the earlier installation"), {"accept-installation"},
                            configuration)
          << restore;
}

} // namespace gpusmith
