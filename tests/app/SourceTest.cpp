#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QSet>

using namespace gpusmith::test;

/// Real git, through a recipe that does nothing but get the sources.
class SourceTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_url;

    QString sh(const QString &script) const { return m_sandbox->sh(script); }
    Answer fetch(const QStringList &choices) const
    {
        return cli(*m_sandbox,
                   QStringList{"build", "./fetch.toml", "--trust", "--backend", "cpu", "--json"} + choices);
    }
    Answer clone(const QString &ref) const
    {
        return fetch({"--source", m_url, "--source-dir", "work", "--ref", ref});
    }

private Q_SLOTS:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_url = m_sandbox->publishCudaProject();
        m_sandbox->write(
            "fetch.toml",
            "name = 'fetch'\nsource.identify = 'saxpy.cu'\n[[step]]\nid = 'nothing'\nargv = ['true']");
    }

    void cleanup() { m_sandbox.reset(); }

    void versionsStandSideBySideWithTheirSubmodules()
    {
        const QString commit = sh("git -C remote/saxpy rev-parse v1.10.0^{commit}");
        QSet<QString> folders;
        for (const QString &ref : QStringList{"v1.9.0", "main", commit, commit.first(9), ""}) {
            const Answer answer = fetch({"--source", m_url, "--ref", ref});
            VERIFY_EXIT(answer, 0);
            const QString folder = answer.field("source_dir");
            VERIFY_CONTAINS(folder, "/gpusmith/sources/saxpy-" + ref);
            QCOMPARE(sh("git -C " + folder + " rev-parse HEAD"),
                     sh("git -C remote/saxpy rev-parse " + (ref.isEmpty() ? "HEAD" : ref) + "^{commit}"));
            QVERIFY(QFile::exists(folder + "/banner/banner.cpp"));
            folders.insert(folder);
        }
        QCOMPARE(folders.size(), 5);
    }

    void aBranchIsFastForwardedAndATagNeedsNoRemote()
    {
        VERIFY_EXIT(clone("main"), 0);
        sh("cd remote/saxpy && echo new >news && git add news && git commit -qm News");
        VERIFY_EXIT(clone("main"), 0);
        QCOMPARE(m_sandbox->read("work/news"), "new\n");
        VERIFY_EXIT(clone("v1.9.0"), 0);
        sh("mv remote elsewhere");
        const Answer offline = clone("v1.9.0");
        VERIFY_EXIT(offline, 0);
    }

    void aDirtyCheckoutIsBuiltButNeverSwitched()
    {
        VERIFY_EXIT(clone("v1.9.0"), 0);
        sh("echo mine >>work/saxpy.cu");
        VERIFY_EXIT(clone("v1.9.0"), 0);
        const Answer refused = clone("v1.10.0");
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.errors, "Changed: saxpy.cu");
        VERIFY_EXIT(fetch({"--source", "work", "--ref", "v1.10.0", "--force"}), 3);

        const QString script =
            cli(*m_sandbox, {"export", "./fetch.toml", "--source", "work", "--ref", "v1.10.0"}).output;
        VERIFY_CONTAINS(m_sandbox->run({"sh", "-c", script}).output, "Changed: saxpy.cu");
        QCOMPARE(sh("git -C work describe --tags"), "v1.9.0");
        QCOMPARE(sh("tail -n 1 work/saxpy.cu"), "mine");
    }

    void anIgnoredFileIsNotOverwritten_data()
    {
        QTest::addColumn<QString>("from");
        QTest::newRow("by a switch") << "v1.9.0";
        QTest::newRow("by a fast-forward") << "main";
    }

    void anIgnoredFileIsNotOverwritten()
    {
        QFETCH(const QString, from);
        VERIFY_EXIT(clone(from), 0);
        sh("echo notes >>work/.git/info/exclude && echo mine >work/notes");
        sh("cd remote/saxpy && echo theirs >notes && git add notes && git commit -qm Notes");
        const Answer answer = clone("main");
        VERIFY_EXIT(answer, 1);
        VERIFY_CONTAINS(answer.errors, "notes");
        QCOMPARE(m_sandbox->read("work/notes"), "mine\n");
    }

    void anInterruptedCloneIsRecovered_data()
    {
        QTest::addColumn<QString>("remains");
        const QString noCheckout = "git clone -q -c gpusmith.clone=true --no-checkout $url work";
        QTest::newRow("at once") << "mkdir -p work/.git/objects";
        QTest::newRow("while receiving")
            << "git init -q work && git -C work remote add origin $url && touch work/.git/objects/pack/tmp_pack_x";
        QTest::newRow("while writing files")
            << noCheckout + " && echo half >work/saxpy.cu && touch work/.git/index.lock";
        QTest::newRow("before a submodule's files")
            << "git -c protocol.file.allow=always clone -q -c gpusmith.clone=true --recursive $url work && rm work/banner/* work/.git/modules/banner/index";
        QTest::newRow("while receiving a submodule")
            << "git clone -q -c gpusmith.clone=true $url work && git init -q --bare work/.git/modules/banner && git -C work/.git/modules/banner config core.bare false"
               " && echo \"gitdir: ../.git/modules/banner\" >work/banner/.git";
    }

    void anInterruptedCloneIsRecovered()
    {
        QFETCH(const QString, remains);
        sh("url=" + m_url + "; " + remains);
        const Answer answer = clone("main");
        VERIFY_EXIT(answer, 0);
        QCOMPARE(sh("git -C work status --porcelain"), "");
        QCOMPARE(m_sandbox->read("work/saxpy.cu"), m_sandbox->read("remote/saxpy/saxpy.cu"));
        QVERIFY(QFile::exists(m_sandbox->path("work/banner/banner.cpp")));
    }

    void aConnectionThatDropsInACloneIsNamedAndTriedAgain()
    {
        // In ssh's place, and to this machine: the first connection that carries a pack is cut in the middle.
        sh("cd remote/saxpy && head -c 300000 /dev/urandom >large && git add large && git commit -qm Large");
        m_sandbox->addProgram(
            "line",
            R"(for last; do :; done; [ ! -e "$HOME/mended" ] || exec sh -c "$last"; sh -c "$last" | dd bs=1 count=50000 2>/dev/null)");
        m_sandbox->setVariable("GIT_SSH", m_sandbox->path("bin/line"));
        m_sandbox->setVariable("GIT_SSH_VARIANT", "simple");
        m_url = "me@example.invalid:" + m_sandbox->path("remote/saxpy");
        const Answer dropped = clone("main");
        VERIFY_EXIT(dropped, 1);
        QCOMPARE(dropped.causes().value(0), "network-failure");

        m_sandbox->write("home/mended", {});
        VERIFY_EXIT(clone("main"), 0);
        QCOMPARE(sh("git -C work status --porcelain"), "");
        QCOMPARE(sh("cksum <work/large"), sh("cksum <remote/saxpy/large"));
        QVERIFY(QFile::exists(m_sandbox->path("work/banner/banner.cpp")));
    }

    void aRepositoryThatTheUserBeganKeepsAllItHad()
    {
        sh("git init -q work && cd work && git remote add origin " + m_url
           + " && echo hook >.git/hooks/mine && echo mine >notes");
        VERIFY_EXIT(clone("v1.9.0"), 0);
        QCOMPARE(m_sandbox->read("work/.git/hooks/mine"), "hook\n");
        QCOMPARE(m_sandbox->read("work/notes"), "mine\n");
    }

    void commitsOnNoBranchAreNotLeftBehind_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("on a tag") << "work";
        QTest::newRow("in a submodule") << "work/banner";
    }

    void commitsOnNoBranchAreNotLeftBehind()
    {
        QFETCH(const QString, folder);
        VERIFY_EXIT(clone("v1.9.0"), 0);
        sh("git -C " + folder + " commit -q --allow-empty -m Mine");
        VERIFY_CONTAINS(clone("v1.9.0").errors, "commits of yours");
        QCOMPARE(sh("git -C " + folder + " log -1 --format=%s"), "Mine");
    }

    void aBranchSurvivesAMovedTagAndAMissingNetwork()
    {
        VERIFY_EXIT(clone("main"), 0);
        sh("cd remote/saxpy && git tag -f v1.9.0 && git checkout -q --detach && git commit -q --allow-empty -m Aside && git tag aside && git checkout -q main");
        QCOMPARE(clone("main").causes(), QStringList());
        VERIFY_EXIT(clone("aside"), 0);
        sh("mv remote elsewhere");
        const Answer offline = clone("main");
        VERIFY_EXIT(offline, 0);
        QCOMPARE(offline.causes(), QStringList{"network-failure"});
    }

    void whatShowsOnlyAfterCloningLeavesNoClone()
    {
        const Answer noCommit = clone("0123456789abc");
        VERIFY_EXIT(noCommit, 2);
        VERIFY_CONTAINS(noCommit.errors, "no tag, branch or commit “0123456789abc”");
        VERIFY_EXIT(fetch({"--source", m_sandbox->publishPlainProject(), "--source-dir", "work"}), 2);
        QVERIFY(!QFile::exists(m_sandbox->path("work")));
    }

    void largeFilesAreDownloaded()
    {
        REQUIRE_TOOL("git-lfs");
        sh("cd remote/saxpy && git lfs install --local && git lfs track '*.bin' && echo weights >model.bin && git add . && git commit -qm Model");
        const Answer answer = clone("main");
        VERIFY_EXIT(answer, 0);
        QCOMPARE(m_sandbox->read("work/model.bin"), "weights\n");

        sh("GIT_LFS_SKIP_SMUDGE=1 git clone -q " + m_url + " own");
        QCOMPARE(fetch({"--source", "own"}).causes(),
                 (QStringList{"git-lfs-pointers", "missing-submodules"}));
        QCOMPARE(fetch({"--source", "own", "--fix"}).causes(), QStringList());
        QCOMPARE(m_sandbox->read("own/model.bin"), "weights\n");
        QVERIFY(QFile::exists(m_sandbox->path("own/banner/banner.cpp")));
    }

    void gitNeverWaitsForAPassword()
    {
        // A transport of the test's own, which asks git for credentials as the HTTP one does.
        m_sandbox->addProgram("git-remote-locked",
                              R"(printf 'protocol=https\nhost=example.invalid\n\n' | git credential fill)");
        m_sandbox->addProgram("ask", "touch " + m_sandbox->path("asked") + "; sleep 600");
        m_sandbox->setVariable("GIT_ASKPASS", m_sandbox->path("bin/ask"));
        m_sandbox->setVariable("SSH_ASKPASS", m_sandbox->path("bin/ask"));
        const Answer answer = fetch({"--source", "locked://private"});
        VERIFY_EXIT(answer, 1);
        VERIFY_CONTAINS(answer.errors, "wants a password");
        QVERIFY(!QFile::exists(m_sandbox->path("asked")));
    }
};

REGISTER_SUITE(SourceTest)
#include "SourceTest.moc"
