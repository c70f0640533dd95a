#include "model/run/StepRunning.h"

#include "model/system/Host.h"

namespace gpusmith {

bool isDue(const Step &step, const Host &host, const std::stop_token &stop)
{
    const auto holds = [&](const Guard &guard) {
        return std::visit(
            Cases{[&](const Guard::Exists &test) { return host.exists(test.path); },
                  [&](const Guard::Holds &test) { return host.read(test.path) == test.text + u'\n'; },
                  [&](const Guard::Succeeds &test) {
                      return host.run({test.argv}, {.stop = stop}).succeeded();
                  }},
            guard.test);
    };
    return std::ranges::all_of(step.onlyIf, holds)
           && (step.unless.isEmpty() || !std::ranges::all_of(step.unless, holds));
}

Command commandOf(const Step &step, const Host &host)
{
    const Step whole = step.plumbed().contained();
    Command command{whole.argv(), whole.environment, whole.workingDirectory};
    if (!whole.firstOnPath.isEmpty())
        command.environment.insert("PATH",
                                   whole.firstOnPath + u':'
                                       + whole.environment.value("PATH", host.pathFolders().join(u':')));
    return command;
}

} // namespace gpusmith
