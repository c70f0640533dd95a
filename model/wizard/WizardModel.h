#pragma once

#include "model/core/Profile.h"
#include "model/recipe/RecipeLibrary.h"
#include "model/wizard/BuildController.h"
#include "model/wizard/Draft.h"
#include "model/wizard/OptionDiscovery.h"
#include "model/wizard/Prober.h"
#include "model/wizard/SourceModel.h"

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

    Result<void> adopt(const Profile &profile);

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

    bool isCommandOnly() const { return m_source.mode() == SourceModel::Mode::CommandOnly; }
    bool hasPlan() const
    {
        return m_page > Page::Environment && m_draft.isResolved() && m_draft.configuration().has_value();
    }
    /// Whether processes are running that closing would end.
    bool isBusy() const { return m_build.isRunning() || m_source.isFetching(); }

Q_SIGNALS:
    /// The page, or what can be done from it.
    void changed();

private:
    Text sourceObstacle() const;
    void show(Page page);

    RecipeLibrary m_library;
    Prober m_prober;
    Draft m_draft;
    SourceModel m_source;
    OptionDiscovery m_discovery;
    BuildController m_build;
    Page m_page = Page::Environment;
    bool m_forced = false;
};

} // namespace gpusmith
