#include "model/plan/FetchSteps.h"

#include "model/source/Git.h"

namespace gpusmith {
namespace {

class FetchPlanner
{
public:
    explicit FetchPlanner(const Inputs &inputs)
        : m_checkout(inputs.checkout)
        , m_hasLfs(inputs.portable || inputs.machine.tools.contains("git-lfs"))
    {}

    Steps switchVersion() const
    {
        const QString &ref = m_checkout.ref;
        Steps steps{step("prepare-checkout",
                         Text::tr("Recover an interrupted clone, and protect local changes"), {})};
        steps.last().action = Step::Script{"prepare-checkout", {m_checkout.folder, ref, m_checkout.url}};
        steps.last().onlyIf = {exists(".git")};

        if (m_checkout.isClone()) {
            steps << step("clone", Text::tr("Clone the repository"),
                          {"git", "clone", "--progress", "--no-checkout", "--config", "gpusmith.clone=true",
                           "--", m_checkout.url, m_checkout.folder});
            steps.last().unless = {exists(".git")};
        }
        if (m_checkout.isClone() || !m_checkout.originUrl.isEmpty())
            steps << fetch();
        // Without the flag, git overwrites an ignored file of the user's that the other version tracks.
        steps << step(
            "checkout", Text::tr("Switch to the version"),
            git({"checkout", "--progress", "--no-overwrite-ignore", ref.isEmpty() ? "HEAD" : ref, "--"}));
        steps << step("fast-forward", Text::tr("On a branch, take its new commits"),
                      git({"merge", "--ff-only", "--no-overwrite-ignore", "@{upstream}"}));
        steps.last().onlyIf = {resolves("@{upstream}")};

        steps << step("sync-submodules", Text::tr("Follow submodules that have moved"),
                      git({"submodule", "sync", "--recursive"}));
        steps.last().onlyIf = {exists(".gitmodules")};
        return steps << submodules({});
    }

    Step submodules(const QStringList &paths) const
    {
        // git refuses local submodules, against hostile remote repositories. This one is local itself.
        const QString &origin = m_checkout.isClone() ? m_checkout.url : m_checkout.originUrl;
        QStringList arguments = origin.isEmpty() || isLocalRepository(origin)
                                    ? QStringList{"-c", "protocol.file.allow=always"}
                                    : QStringList();
        arguments << "submodule" << "update" << "--init" << "--recursive" << "--progress";
        if (!paths.isEmpty())
            arguments << "--" << paths;
        Step update = step("submodules", Text::tr("Check out the submodules"), git(arguments));
        update.onlyIf = {exists(".gitmodules")};
        return update;
    }

    /// None without git-lfs: the checks then name the files that are missing.
    Steps largeFiles() const
    {
        if (!m_hasLfs)
            return {};
        Steps steps{step("set-up-lfs", Text::tr("Set up Git LFS for this checkout"),
                         git({"lfs", "install", "--local", "--skip-repo"})),
                    step("large-files", Text::tr("Download the large files"), git({"lfs", "pull"}))};
        for (Step &each : steps)
            each.onlyIf = {{Guard::Succeeds{git({"grep", "-q", "filter=lfs", "--", "*.gitattributes"})}}};
        return steps;
    }

private:
    Steps fetch() const
    {
        const QString &ref = m_checkout.ref;
        const bool isCommit = looksLikeCommit(ref);
        // Not with --tags, which fails for ever once the remote has moved any one of them.
        Step news =
            step("fetch",
                 Text::tr("Fetch what is new, unless the version is a tag or commit that is already here"),
                 git({"fetch", "--progress", "origin"}));
        news.ifFailed = Text::tr("The remote could not be reached, so the sources stay as they are.");
        if (ref.isEmpty())
            return {news};
        news.unless = {resolves(isCommit ? ref + "^{commit}" : "refs/tags/" + ref)};

        Step stray = step("fetch-version", Text::tr("Fetch a version that is on no branch"),
                          git(QStringList{"fetch", "--progress", "origin"}
                              + (isCommit ? QStringList{ref} : QStringList{"tag", ref})));
        stray.unless = {{Guard::Succeeds{git({"show-ref", "-q", ref})}}};
        if (isCommit)
            stray.unless = {resolves(ref + "^{commit}")};
        return {news, stray};
    }

    static Step step(const QString &id, const Text &title, const QStringList &argv)
    {
        return {.id = id,
                .phase = Step::Phase::Fetch,
                .stage = Text::tr("Source"),
                .title = title,
                .action = Step::Run{argv}};
    }

    QStringList git(const QStringList &arguments) const
    {
        return QStringList{"git", "-C", m_checkout.folder} + arguments;
    }
    Guard exists(const QString &file) const { return {Guard::Exists{m_checkout.folder + u'/' + file}}; }
    Guard resolves(const QString &revision) const
    {
        return {Guard::Succeeds{git({"rev-parse", "-q", "--verify", revision})}};
    }

    Checkout m_checkout;
    bool m_hasLfs;
};

} // namespace

Steps fetchSteps(const Inputs &inputs)
{
    const FetchPlanner planner(inputs);
    const Checkout &checkout = inputs.checkout;
    if (checkout.needsGit())
        return planner.switchVersion() + planner.largeFiles();

    Steps steps;
    // Only the missing ones: the user may have moved the others on purpose.
    if (inputs.choices.completeCheckout && !checkout.missingSubmodules.isEmpty())
        steps << planner.submodules(checkout.missingSubmodules);
    if (inputs.choices.completeCheckout && !checkout.lfsPointers.isEmpty())
        steps << planner.largeFiles();
    return steps;
}

} // namespace gpusmith
