#pragma once

#include "model/checks/Observations.h"
#include "model/place/Place.h"
#include "model/plan/Plan.h"
#include "model/system/LatestCall.h"

namespace gpusmith {

class Host;
class Prober;

/// The build being put together: the recipe and the choices, and all that follows from them.
/// What follows may lag behind until isSettled(), because the disk is read on worker threads.
class Draft : public QObject
{
    Q_OBJECT

public:
    /// How much may be done to find things out.
    enum class Effort {
        Read,  ///< Nothing is compiled, submitted or written, and none of the recipe's code runs.
        Probe, ///< A short job may look at a cluster's node.
        Try,   ///< Test programs are compiled, too.
    };

    Draft(Prober &prober, QString dataFolder, QObject *parent = nullptr);

    void setEffort(Effort effort);
    Effort effort() const { return m_effort; }
    Prober &prober() const { return m_prober; }
    std::shared_ptr<const Host> host() const;
    /// Unlike a choice, this is never stored. 0 lifts it.
    void limitJobs(int jobs);
    void apply(const ChoicesPatch &patch);

    void reset(const Recipe &recipe, const Choices &choices);
    void edit(const std::function<void(Choices &)> &change);
    /// Unpins the option if \a value is what it would be anyway.
    void setOption(const QString &name, const QString &value);
    /// The preset's values replace those that were pinned for the same options.
    void choosePreset(const Preset &preset);
    /// Extra flags and NAME=value pairs, as they would be typed in a shell.
    void setTyped(const QString &flags, const QString &environment);
    QString typedFlags() const { return m_typedFlags; }
    QString typedEnvironment() const { return m_typedEnvironment; }
    /// Looks at the disk again.
    void refresh();

    const Recipe &recipe() const { return m_recipe; }
    /// The recipe's name, or the repository's or folder's if the recipe is for any project.
    QString projectName() const;
    const Choices &choices() const { return m_choices; }
    const Result<Checkout> &checkout() const { return m_checkout; }
    Result<Inputs> inputs() const;
    const Result<Configuration> &configuration() const { return m_configuration; }
    /// As it is exported.
    const Plan &plan() const { return m_plan; }
    /// As it is run from here: with more jobs than a script may start, if their memory can be watched.
    Plan runPlan() const;
    bool isPaced() const;
    /// Planned for a machine that a file describes, so it can only be exported.
    bool isForDescribedMachine() const { return !placeOf(m_choices.site)->traits().canRun; }
    const Findings &findings() const { return m_findings; }

    /// The configuration and the plan are up to date; the findings may not be yet.
    bool isResolved() const;
    bool isSettled() const { return isResolved() && !m_observation.isPending(); }
    /// Calls \a function once, as soon as all is up to date, unless \a context is gone by then.
    void whenSettled(QObject *context, const std::function<void()> &function) const;

Q_SIGNALS:
    void changed();
    void settled();

private:
    void requestProbes();
    void derive();
    void check();
    QStringList neededProbes() const;
    void showTyped();

    Prober &m_prober;
    QString m_dataFolder;

    Recipe m_recipe;
    Choices m_choices;
    QString m_variant; ///< Of the checkout that was last inspected.
    Site m_inspectedSite;
    QString m_typedFlags;
    QString m_typedEnvironment;
    Result<void> m_typing;
    Result<Checkout> m_checkout = failure({});
    Result<Configuration> m_configuration = failure({});
    ProjectCosts m_costs;
    int m_jobLimit = 0;
    bool m_cacheHasFailed = false;
    Effort m_effort = Effort::Probe;
    Plan m_plan;
    Findings m_findings;

    LatestCall m_inspection;
    LatestCall m_observation;
};

} // namespace gpusmith
