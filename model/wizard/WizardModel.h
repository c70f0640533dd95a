#pragma once

#include "model/core/Profile.h"
#include "model/library/RecipeLibrary.h"
#include "model/store/Session.h"
#include "model/wizard/BuildController.h"
#include "model/wizard/Draft.h"
#include "model/wizard/HistoryModel.h"
#include "model/wizard/OptionDiscovery.h"
#include "model/wizard/Prober.h"
#include "model/wizard/SourceModel.h"
#include "model/wizard/ToolInstaller.h"

namespace gpusmith {

/// All of GPUsmith but its looks; the window and the command line both work through it.
/// It composes the parts, and says which step may follow which.
class WizardModel : public QObject
{
    Q_OBJECT

public:
    enum class Page { Environment, Source, Options, Review, Build, Result };

    explicit WizardModel(const std::shared_ptr<const Host> &host, QObject *parent = nullptr);

    const RecipeLibrary &library() const { return m_library; }
    Prober &prober() { return m_prober; }
    Draft &draft() { return m_draft; }
    SourceModel &source() { return m_source; }
    OptionDiscovery &discovery() { return m_discovery; }
    BuildController &build() { return m_build; }

    ToolInstaller &installer() { return m_installer; }
    HistoryModel &history() { return m_history; }

    /// By the recipe's name, unless a file is given that the user has accepted.
    Result<void> adopt(const Profile &profile, const QString &recipeFile = {});

    enum class Again { Continue, Rebuild, Update };
    Result<void> repeat(const BuildRecord &record, Again how);
    /// Opens at the page where the wizard was left, or on a job whose end has not been seen.
    void restore(const Session &session);
    Session session() const;
    /// The latest build, if restore() found it cut off. Gone once the page turns.
    const std::optional<BuildRecord> &interrupted() const { return m_interrupted; }

    Page page() const { return m_page; }
    /// Why next() would do nothing; empty if it would not.
    Text obstacle() const;
    void next();
    bool canGoTo(Page page) const;
    void goTo(Page page);
    void startBuild(bool force);
    /// After a failure or a stop. Blockers that were overridden stay so.
    void continueBuild() { startBuild(m_forced); }
    void cancel();
    void verifyAgain();
    /// From the sources as they stand.
    void rebuild();
    /// After a failure, it also continues.
    void applyFix(const ChoicesPatch &patch);

    bool isCommandOnly() const
    {
        return m_source.mode() == SourceModel::Mode::CommandOnly || m_draft.isForDescribedMachine();
    }
    bool hasPlan() const
    {
        return m_page > Page::Environment && m_draft.isResolved() && m_draft.configuration().has_value();
    }
    /// Whether processes are running that closing would end.
    bool isBusy() const
    {
        return m_build.isRunning() || m_source.isFetching() || m_installer.monitor().isRunning();
    }

Q_SIGNALS:
    /// The page, or what can be done from it.
    void changed();

private:
    void takeUpHistory();
    Text sourceObstacle() const;
    void show(Page page);

    RecipeLibrary m_library;
    Prober m_prober;
    Draft m_draft;
    SourceModel m_source;
    OptionDiscovery m_discovery;
    BuildController m_build;
    ToolInstaller m_installer;
    HistoryModel m_history;
    Page m_page = Page::Environment;
    bool m_forced = false;
    std::optional<BuildRecord> m_interrupted;
};

} // namespace gpusmith
