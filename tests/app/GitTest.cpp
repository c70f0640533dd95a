#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace gpusmith::test;

/// Checkouts as people really have them. "up" is the project, with the submodule "sub" one commit behind its
/// tip.
class GitTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_url;

    QString sh(const QString &script) const
    {
        return m_sandbox->sh(
            "url=" + m_url
            + "; commit() { echo $2 >$1/${3:-file}; git -C $1 add ${3:-file}; git -C $1 commit -qm $2; }; "
            + script);
    }
    QString at(const QString &folder, const QString &ref = "HEAD") const
    {
        return sh("git -C " + folder + " log -1 --format=%s " + ref + " --");
    }
    Answer fetch(const QStringList &choices) const
    {
        return cli(*m_sandbox,
                   QStringList{"build", "./fetch.toml", "--trust", "--backend", "cpu", "--json"} + choices);
    }
    Answer ours(const QString &ref) const
    {
        return fetch({"--source", m_url, "--source-dir", "work", "--ref", ref});
    }
    Answer theirs(const QString &ref) const { return fetch({"--source", "work", "--ref", ref}); }
    QString exported(const QString &ref, const QString &format) const
    {
        return cli(*m_sandbox, {"export", "./fetch.toml", "--trust", "--backend", "cpu", "--format", format,
                                "--source", m_url, "--source-dir", "work", "--ref", ref})
            .output;
    }
    int run(const QString &script) const { return m_sandbox->run({"sh", "-c", script}).exitCode; }
    void bumpSubmodule() const { sh("git -C up/sub checkout -q main && git -C up commit -qam bump"); }
    /// git's own switch, because only root could hand a folder to another user.
    void disown() const { m_sandbox->setVariable("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"); }

private Q_SLOTS:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_sandbox->setVariable("GIT_ALLOW_PROTOCOL", "file:ssh");
        m_url = "file://" + m_sandbox->path("up");
        m_sandbox->write("fetch.toml", "name = 'fetch'\n[[step]]\nid = 'nothing'\nargv = ['true']");
        sh("git init -q sub && commit sub s0 && commit sub s1 && commit sub s2 && git init -q up"
           " && git -C up submodule -q add ../sub sub && git -C up/sub checkout -q HEAD~ && git -C up add sub"
           " && commit up first && git -C up tag v1 && commit up second"
           " && git -C up checkout -qb topic/one && commit up early && commit up topic"
           " && git -C up checkout -q --detach main && commit up draft && commit up request"
           " && git -C up update-ref refs/pull/1/head HEAD && git -C up update-ref refs/changes/34/1234/2 HEAD"
           " && git -C up checkout -q main && commit up third");
    }

    void cleanup() { m_sandbox.reset(); }

    void everyKindOfVersionIsFound_data()
    {
        QTest::addColumn<QString>("clone");
        QTest::addColumn<QString>("ref");
        const QMap<QString, QString> clones{
            {"no clone", ""},
            {"shallow", "git clone -q --depth 1 $url work"},
            {"no origin", "git clone -q --single-branch -o theirs $url work"},
            {"on the second remote",
             "git clone -q --bare --single-branch --no-tags $url fork && git clone -q $PWD/fork work"
             " && git -C work remote add upstream $url"}};
        for (const auto &[name, clone] : clones.asKeyValueRange()) {
            for (const char *ref :
                 {"topic/one", "v1", "pull/1/head", "$(git -C up rev-parse --short pull/1/head)",
                  "$(git -C up rev-parse --short topic/one~)", "$(git -C up rev-parse pull/1/head~)"})
                QTest::addRow("%s, %s", qPrintable(name), ref) << clone << ref;
        }
        for (const char *ref : {"refs/heads/topic/one", "refs/tags/v1", "refs/changes/34/1234/2"})
            QTest::newRow(ref) << clones["shallow"] << ref;
    }

    void everyKindOfVersionIsFound()
    {
        QFETCH(const QString, clone);
        QFETCH(QString, ref);
        ref = sh("echo " + ref);
        if (!clone.isEmpty())
            sh(clone);
        const Answer answer = clone.isEmpty() ? ours(ref) : theirs(ref);
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.causes(), QStringList());
        QCOMPARE(at("work"), at("up", ref));
    }

    void aShallowCloneFollowsASecondBranchAndKeepsItsSettings()
    {
        const QString settings = "git -C work config --get-regexp ^remote";
        const QString before = sh("git clone -q --depth 1 $url work && " + settings);
        VERIFY_EXIT(theirs("topic/one"), 0);
        sh("git -C up checkout -q topic/one && commit up later");
        VERIFY_EXIT(theirs("topic/one"), 0);
        QCOMPARE(at("work"), "later");
        QCOMPARE(sh(settings), before);
        QCOMPARE(sh("git -C work rev-parse --is-shallow-repository"), "true");
    }

    void ofTwoRemotesTheRightOneIsFollowed_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("ref");
        QTest::addColumn<QString>("expected");
        QTest::newRow("origin") << "status" << "topic/one" << "topic";
        QTest::newRow("the user's default")
            << "config checkout.defaultRemote other" << "topic/one" << "forked";
        QTest::newRow("the branch's own") << "branch topic/one other/topic/one" << "topic/one" << "forked";
        QTest::newRow("the named one") << "status" << "other/topic/one" << "forked";
    }

    void ofTwoRemotesTheRightOneIsFollowed()
    {
        QFETCH(const QString, setting);
        QFETCH(const QString, ref);
        QFETCH(const QString, expected);
        sh("git clone -q -b topic/one $url fork && git clone -q $url work && git -C work remote add -f other $PWD/fork"
           " && commit fork forked && git -C work "
           + setting);
        VERIFY_EXIT(theirs(ref), 0);
        QCOMPARE(at("work"), expected);
    }

    void aForcePushIsFollowedInOurClone_data()
    {
        QTest::addColumn<QString>("ref");
        QTest::addColumn<QString>("push");
        QTest::newRow("amended") << "main" << "git -C up commit -q --amend -m amended";
        QTest::newRow("wound back") << "main" << "git -C up reset -q --hard HEAD~";
        QTest::newRow("twice, and fetched between")
            << "main"
            << "git -C up commit -q --amend -m a && git -C work fetch -q && git -C up commit -q --amend -m b";
        QTest::newRow("a pull request") << "pull/1/head" << "git -C up update-ref refs/pull/1/head topic/one";
    }

    void aForcePushIsFollowedInOurClone()
    {
        QFETCH(const QString, ref);
        QFETCH(const QString, push);
        VERIFY_EXIT(ours(ref), 0);
        sh(push);
        VERIFY_EXIT(ours(ref), 0);
        QCOMPARE(at("work"), at("up", ref));
    }

    void aForcePushLosesNoWork_data()
    {
        QTest::addColumn<QString>("work");
        QTest::addColumn<QString>("said");
        QTest::newRow("a commit") << "commit work mine" << "has commits of yours";
        QTest::newRow("an edit") << "echo mine >work/file" << "would be overwritten";
        QTest::newRow("the user's clone")
            << "rm -rf work && git clone -q $url work" << "git reset --keep origin/main";
    }

    void aForcePushLosesNoWork()
    {
        QFETCH(const QString, work);
        QFETCH(const QString, said);
        VERIFY_EXIT(ours("main"), 0);
        const QString state = "git -C work rev-parse HEAD && cat work/file";
        const QString before = sh(work + " && " + state);
        sh("git -C up reset -q --hard HEAD~ && commit up rewritten");
        const Answer answer = ours("main");
        VERIFY_EXIT(answer, 1);
        VERIFY_CONTAINS(answer.errors, said);
        QCOMPARE(sh(state), before);
    }

    void aPullRequestThatIsHereNeedsNoRemote()
    {
        VERIFY_EXIT(ours("pull/1/head"), 0);
        sh("mv up elsewhere");
        const Answer offline = ours("pull/1/head");
        VERIFY_EXIT(offline, 0);
        QCOMPARE(offline.causes(), QStringList{"network-failure"});
    }

    void whatIsNotThereIsBadInput_data()
    {
        QTest::addColumn<QString>("ref");
        QTest::addColumn<QString>("said");
        QTest::newRow("a pull request") << "pull/2/head" << "no tag, branch or commit";
        QTest::newRow("a whole hash") << QString(40, u'a') << "no tag, branch or commit";
        QTest::newRow("a short hash inside a pull request")
            << "$(git -C up rev-parse --short pull/1/head~)" << "give its whole hash";
    }

    void whatIsNotThereIsBadInput()
    {
        QFETCH(const QString, ref);
        QFETCH(const QString, said);
        const Answer answer = ours(sh("echo " + ref));
        VERIFY_EXIT(answer, 2);
        VERIFY_CONTAINS(answer.errors, said);
    }

    void anotherUsersCheckoutIsNamedAsSuch()
    {
        VERIFY_EXIT(ours("main"), 0);
        const QString script = exported("v1", "sh");
        disown();
        const QString cure = "git config --global --add safe.directory " + m_sandbox->path("work");
        VERIFY_CONTAINS(theirs("v1").errors, cure);
        VERIFY_CONTAINS(ours("v1").errors, cure);
        VERIFY_CONTAINS(m_sandbox->run({"sh", "-c", script}).output, cure);
        VERIFY_EXIT(fetch({"--source", "work"}), 0);
        sh("git config --global safe.directory '*'");
        VERIFY_EXIT(theirs("v1"), 0);
    }

    void aDamagedRepositoryIsNamedAsSuch()
    {
        sh("git clone -q $url work && echo '[' >>work/.git/config");
        VERIFY_CONTAINS(theirs("v1").errors, "bad config line");
    }

    void aHostAliasIsAnAddressUnlessItIsAFolder()
    {
        // In ssh's place, and to this machine.
        m_sandbox->addProgram("line", R"(for last; do :; done; exec sh -c "$last")");
        m_sandbox->setVariable("GIT_SSH", m_sandbox->path("bin/line"));
        m_sandbox->setVariable("GIT_SSH_VARIANT", "simple");
        VERIFY_EXIT(fetch({"--source", "alias:sub", "--source-dir", "work"}), 0);
        QCOMPARE(at("work"), "s2");
        sh("mkdir alias:sub");
        QCOMPARE(fetch({"--source", "alias:sub"}).field("source_dir"), m_sandbox->path("alias:sub"));
    }

    void commitsOnNoBranchStopASwitch_data()
    {
        QTest::addColumn<QString>("work");
        QTest::newRow("just made") << "commit work mine";
        QTest::newRow("left and come back to")
            << "commit work mine && git -C work checkout -q main && git -C work checkout -q HEAD@{1}";
        QTest::newRow("with no reflog") << "commit work mine && rm -r work/.git/logs";
        QTest::newRow("in a submodule, and recorded")
            << "commit work/sub mine && git -C work checkout -qb mine && git -C work commit -qam mine";
    }

    void commitsOnNoBranchStopASwitch()
    {
        QFETCH(const QString, work);
        VERIFY_EXIT(ours("v1"), 0);
        sh(work);
        const Answer answer = ours("pull/1/head");
        QCOMPARE(answer.causes(), QStringList{"local-changes"});
        VERIFY_CONTAINS(answer.errors, "commits of yours");
        QCOMPARE(at("work"), "mine");
    }

    void aFetchedCommitIsNotTakenForTheUsers()
    {
        VERIFY_EXIT(ours(sh("git -C up rev-parse pull/1/head~")), 0);
        VERIFY_EXIT(ours("v1"), 0);
    }

    void aMovedSubmoduleIsBuiltButNeverSwitched()
    {
        sh("git clone -q --recursive $url work && git -C work/sub checkout -q HEAD~");
        bumpSubmodule();
        const Answer answer = theirs("main");
        VERIFY_EXIT(answer, 0);
        QCOMPARE(answer.causes(), QStringList{"local-changes"});
        QCOMPARE(at("work"), "bump");
        VERIFY_EXIT(theirs("v1"), 3);
        QCOMPARE(at("work/sub"), "s0");

        sh("git -C work submodule -q update");
        QCOMPARE(theirs("v1").causes(), QStringList());
        QCOMPARE(at("work/sub"), "s1");
    }

    void aMovedSubmoduleSurvivesTheSettingToRecurse()
    {
        sh("git clone -q --recursive $url work && git -C work/sub checkout -q HEAD~"
           " && git config --global submodule.recurse true");
        VERIFY_EXIT(theirs("main"), 0);
        QCOMPARE(at("work/sub"), "s0");
    }

    void aSubmoduleMovedBackToWhereItWasStaysThere()
    {
        VERIFY_EXIT(ours("main"), 0);
        bumpSubmodule();
        VERIFY_EXIT(ours("main"), 0);
        QCOMPARE(at("work/sub"), "s2");
        sh("git -C work/sub checkout -q HEAD~");
        QCOMPARE(run(exported("main", "sh")), 0);
        QCOMPARE(at("work/sub"), "s1");
    }

    void besideAMovedSubmoduleTheOthersAreUpdated()
    {
        sh("git init -q outer && git -C outer submodule -q add ../sub 'in ner' && commit outer o1"
           " && git -C up submodule -q add ../outer outer && git -C up commit -qm nest");
        VERIFY_EXIT(ours("main"), 0);
        sh("git -C 'work/outer/in ner' checkout -q HEAD~2 && git -C up submodule -q add ../outer new");
        bumpSubmodule();
        VERIFY_CONTAINS(ours("main").errors, "outer/in ner");
        QCOMPARE(at("'work/outer/in ner'"), "s0");
        QCOMPARE(at("work/sub"), "s2");
        QCOMPARE(at("'work/new/in ner'"), "s2");
    }

    void aSubmoduleThatAFailureLeftBehindCatchesUp()
    {
        VERIFY_EXIT(ours("main"), 0);
        sh("commit sub s3 && git -C up/sub pull -q origin main && git -C up commit -qam bump && mv sub away");
        VERIFY_EXIT(ours("main"), 1);
        sh("mv away sub");
        QCOMPARE(ours("main").causes(), QStringList());
        QCOMPARE(at("work/sub"), "s3");
    }

    void aSubmodulesAddressFollowsTheProjectUnlessItIsTheUsers_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("read");
        QTest::addColumn<QString>("expected");
        const QString origin = "git -C work/sub config remote.origin.url";
        QTest::newRow("untouched") << "true" << origin << "moved";
        QTest::newRow("its origin") << "git -C work/sub remote set-url origin $PWD/fork" << origin << "fork";
        QTest::newRow("the project's setting") << "git -C work config submodule.sub.url $PWD/fork"
                                               << "git -C work config submodule.sub.url" << "fork";
        QTest::newRow("its branch's remote")
            << "git -C work/sub remote add -f mine $PWD/fork && git -C work/sub checkout -qb b && git -C work/sub branch -u mine/main"
            << "git -C work/sub config remote.mine.url" << "fork";
    }

    void aSubmodulesAddressFollowsTheProjectUnlessItIsTheUsers()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, read);
        QFETCH(const QString, expected);
        sh("git clone -q --recursive $url work && git clone -q sub fork && git clone -q sub moved && "
           + change + " && git -C up submodule -q set-url sub ../moved");
        bumpSubmodule();
        VERIFY_EXIT(theirs("main"), 0);
        QCOMPARE(sh(read).section(u'/', -1), expected);
        QCOMPARE(at("work/sub"), "s2");
    }

    void anExportFollowsAPullRequest_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("script") << "sh";
        QTest::newRow("one line") << "command";
    }

    void anExportFollowsAPullRequest()
    {
        QFETCH(const QString, format);
        const QString script = exported("pull/1/head", format);
        QCOMPARE(run(script), 0);
        QCOMPARE(at("work"), "request");
        QCOMPARE(at("work/sub"), "s1");
        sh("git -C up update-ref refs/pull/1/head topic/one");
        QCOMPARE(run(script), 0);
        QCOMPARE(at("work"), "topic");
    }
};

REGISTER_SUITE(GitTest)
#include "GitTest.moc"
