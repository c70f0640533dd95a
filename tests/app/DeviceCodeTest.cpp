#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace gpusmith::test;

class DeviceCodeTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QTemporaryDir m_cache; ///< Shared, so that the test kernel is compiled once for each architecture.

    void writeProject(const QString &languages, const QString &body) const
    {
        m_sandbox->write("my source/CMakeLists.txt",
                         "cmake_minimum_required(VERSION 3.24)\nproject(p LANGUAGES " + languages + ")\n"
                             + body);
    }

    void writeCommands(const QString &commands) const
    {
        m_sandbox->write("my source/make.sh", m_sandbox->read("my source/make.sh") + commands);
    }

    Answer run(const QString &verb, const QStringList &choices, const QString &recipe = "cmake") const
    {
        return cli(*m_sandbox, QStringList{verb, recipe, "--source", "my source", "--build-dir", "b",
                                           "--prefix", "p", "--json"}
                                   + choices);
    }
    Answer buildFor(const QString &architectures) const { return run("build", {"--arch", architectures}); }

    /// Those that this check can give. The machine may add others.
    static QString causesOf(const Answer &answer)
    {
        static const QStringList ours{"no-kernel-image", "unsupported-gfx", "option-overridden",
                                      "backend-not-enabled", "device-code-unread"};
        QStringList causes = answer.causes();
        causes.removeIf([](const QString &cause) { return !ours.contains(cause); });
        causes.removeDuplicates();
        return causes.join(u' ');
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("asked");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("causes");
    }

    void compareWithRow() const
    {
        QFETCH(const QString, commands);
        QFETCH(const QString, asked);
        QFETCH(const int, exitCode);
        writeCommands(commands);
        const Answer answer = buildFor(asked);
        VERIFY_EXIT(answer, exitCode);
        QTEST(causesOf(answer), "causes");
    }

private Q_SLOTS:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_sandbox->copyFixture("device-code", "my source");
        m_sandbox->setVariable("XDG_CACHE_HOME", m_cache.path());
    }
    void cleanup() { m_sandbox.reset(); }

    void aTargetThatPinsAnotherArchitectureFailsUntilItIsPutRight()
    {
        REQUIRE_TOOL("nvcc");
        const QString targets = "add_library(right SHARED kernel.cu)\nadd_library(wrong SHARED kernel.cu)\n"
                                "install(TARGETS right wrong)\n";
        writeProject("CUDA", targets + "set_target_properties(wrong PROPERTIES CUDA_ARCHITECTURES 75-real)");
        const Answer pinned = buildFor("90");
        VERIFY_EXIT(pinned, 1);
        VERIFY_CONTAINS(pinned.field("summary"), "libwrong.so holds code for 75-real");

        writeProject("CUDA", targets);
        VERIFY_EXIT(buildFor("90"), 0);
    }

    void cudaCodeMustSuitTheGpu_data()
    {
        addColumns();
        QTest::newRow("a static library for another")
            << "nvcc -lib $(for_gpu 80) kernel.cu -o $out/libk.a" << "90" << 1 << "no-kernel-image";
        QTest::newRow("only one of two")
            << "nvcc $(for_gpu 80) main.c kernel.cu -o $out/app" << "80,90" << 1 << "no-kernel-image";
        QTest::newRow("older machine code of the same generation")
            << "nvcc -c $(for_gpu 80) kernel.cu -o $out/k.o" << "86" << 0 << "option-overridden";
        QTest::newRow("older PTX") << "nvcc -c -arch=compute_75 kernel.cu -o $out/k.o" << "90" << 0
                                   << "option-overridden";
        QTest::newRow("a variant of the one asked for")
            << "nvcc -c $(for_gpu 90a) kernel.cu -o $out/k.o" << "90" << 0 << "";
        QTest::newRow("PTX for a variant of an older one")
            << "nvcc -c -gencode arch=compute_90a,code=compute_90a kernel.cu -o $out/k.o" << "100" << 1
            << "no-kernel-image";
        QTest::newRow("compressed, relocatable and stripped")
            << "nvcc -rdc=true -Xfatbin -compress-all $(for_gpu 90) main.c kernel.cu -o $out/app; strip $out/app"
            << "90" << 0 << "";
        QTest::newRow("only a source without kernels suits")
            << "nvcc -c $(for_gpu 80) kernel.cu; nvcc -c $(for_gpu 90) idle.cu; ar r $out/libk.a kernel.o idle.o"
            << "90" << 1 << "no-kernel-image";
    }
    void cudaCodeMustSuitTheGpu()
    {
        REQUIRE_TOOL("nvcc");
        compareWithRow();
    }

    void withoutDeviceCodeALibraryMustBeCalled_data()
    {
        addColumns();
        const auto row = [](const char *name, const char *commands, bool passes) {
            QTest::newRow(name) << commands << "90" << (passes ? 0 : 1)
                                << (passes ? "" : "backend-not-enabled");
        };
        row("a program for the CPU", "cc main.c -o $out/app", false);
        row("linked by nvcc", "nvcc main.c -o $out/app", false);
        row("linked to the runtime", "nvcc -cudart shared -Xlinker --no-as-needed main.c -o $out/app", false);
        row("beside a copy of the runtime",
            "cc main.c -o $out/app; cc -shared -fPIC opens.c -o $out/libcudart.so.13", false);
        row("calls the static runtime", "nvcc calls.c -o $out/app", true);
        row("calls the shared runtime", "cc -shared -fPIC calls.c -o $out/libcalls.so; strip $out/*", true);
        row("opens the driver", "cc opens.c -o $out/app -ldl", true);
        row("loads a library that calls",
            "cc -shared -fPIC calls.c -o libcalls.so; "
            "cc -shared -Wl,--no-as-needed \"$PWD/libcalls.so\" -o $out/libuses.so",
            true);
        row("a module beside the program", "cc main.c -o $out/app; nvcc -ptx kernel.cu -o $out/k.ptx", true);
        row("a library of headers", "cp kernel.cu $out/kernel.hpp", true);
    }
    void withoutDeviceCodeALibraryMustBeCalled()
    {
        REQUIRE_TOOL("nvcc");
        compareWithRow();
    }

    void whatIsNotInstalledOnlyWarns_data()
    {
        addColumns();
        QTest::newRow("the right architecture")
            << "nvcc -lib $(for_gpu 90) kernel.cu -o $out/../libk.a" << "90" << 0 << "";
        QTest::newRow("another architecture")
            << "nvcc -lib $(for_gpu 80) kernel.cu -o $out/../libk.a" << "90" << 0 << "no-kernel-image";
        QTest::newRow("only a dependency is installed")
            << "cc main.c -o $out/tool; nvcc -lib $(for_gpu 90) kernel.cu -o $out/../libk.a" << "90" << 0
            << "backend-not-enabled";
    }
    void whatIsNotInstalledOnlyWarns()
    {
        REQUIRE_TOOL("nvcc");
        compareWithRow();
    }

    void hipCodeMustSuitTheGpu_data()
    {
        addColumns();
        const QString compile =
            "hipcc -x hip -include hip/hip_runtime.h -c kernel.cu -o $out/k.o --offload-arch=";
        QTest::newRow("another GPU") << compile + "gfx1030" << "gfx90a" << 1 << "unsupported-gfx";
        QTest::newRow("with a feature") << compile + "gfx90a:xnack+" << "gfx90a" << 0 << "";
        QTest::newRow("linked by hipcc") << "cc -c main.c; hipcc --offload-arch=gfx90a main.o -o $out/app"
                                         << "gfx90a" << 1 << "backend-not-enabled";
        QTest::newRow("compressed, for another")
            << "compressed_bundle gfx1030 zstd" << "gfx90a" << 1 << "unsupported-gfx";
        QTest::newRow("compressed and generic")
            << "compressed_bundle gfx10-3-generic zstd" << "gfx1030" << 0 << "";
        QTest::newRow("compressed in an unknown way")
            << "compressed_bundle gfx1030 base64" << "gfx90a" << 0 << "device-code-unread";
    }
    void hipCodeMustSuitTheGpu()
    {
        REQUIRE_TOOL("hipcc");
        REQUIRE_TOOL("zstd");
        compareWithRow();
    }

    void architecturesThatNobodyAskedForOnlyWarn()
    {
        REQUIRE_TOOL("nvcc");
        writeCommands("nvcc -c $(for_gpu 90) kernel.cu -o $out/k.o");
        const Answer answer = run("build", {"--backend", "cuda", "--force"});
        VERIFY_EXIT(answer, 0);
        QCOMPARE(causesOf(answer), "no-kernel-image");
    }

    void fetchedContentDoesNotHideASwitchThatIsOff()
    {
        REQUIRE_TOOL("nvcc");
        m_sandbox->write("my source/dependency/CMakeLists.txt", {});
        writeProject("NONE", "option(USE_CUDA help OFF)\ninclude(FetchContent)\n"
                             "FetchContent_Declare(dependency URL ${CMAKE_SOURCE_DIR}/dependency)\n"
                             "FetchContent_MakeAvailable(dependency)");
        m_sandbox->sh("rm 'my source/opens.c'");
        const Answer answer = buildFor("90");
        VERIFY_EXIT(answer, 1);
        VERIFY_CONTAINS(answer.field("summary"), "Set its own option: USE_CUDA=ON");
    }

    void aProjectThatOpensTheDriverIsNotStoppedAfterConfiguring()
    {
        REQUIRE_TOOL("nvcc");
        m_sandbox->recordNvidiaGpu("RTX 4090", "8.9");
        writeProject("C", "add_executable(app opens.c)\ntarget_link_libraries(app dl)\ninstall(TARGETS app)");
        VERIFY_EXIT(run("build", {}), 0);
    }

    void filesAreReadAgainOnlyIfOneHasChanged()
    {
        REQUIRE_TOOL("nvcc");
        writeCommands("nvcc $(for_gpu 90) main.c kernel.cu -o $out/app");
        VERIFY_EXIT(buildFor("90"), 0);

        m_sandbox->addProgram("head", R"(echo "$@" >>"$HOME/read"; exec /usr/bin/head "$@")");
        VERIFY_EXIT(buildFor("90"), 0);
        QVERIFY(!m_sandbox->read("home/read").contains("bin/app"));

        m_sandbox->sh("touch p/bin/app");
        VERIFY_EXIT(run("verify", {"--arch", "90"}), 0);
        VERIFY_CONTAINS(m_sandbox->read("home/read"), "bin/app");

        m_sandbox->sh("rm p/bin/app");
        QCOMPARE(run("verify", {"--arch", "90"}).causes(), QStringList{"not-built"});
    }

    void anExportedScriptChecksToo()
    {
        REQUIRE_TOOL("nvcc");
        writeCommands("nvcc -c $(for_gpu 80) kernel.cu -o $out/k.o");
        const Answer exported = cli(*m_sandbox, {"export", "cmake", "--source", "my source", "--arch", "90"});
        const auto result = m_sandbox->run({"sh", m_sandbox->write("build.sh", exported.output)});
        QVERIFY(!result.succeeded());
        VERIFY_CONTAINS(result.output, "k.o holds code for 80-real");
    }

    void aRecipeThatNamesOnlyTheProofChecksToo()
    {
        REQUIRE_TOOL("nvcc");
        writeCommands("nvcc -lib $(for_gpu 80) kernel.cu -o $out/libk.a");
        const Answer answer = run("build", {"--arch", "90", "--trust"}, "./my source/own-recipe.toml");
        VERIFY_EXIT(answer, 1);
        QCOMPARE(causesOf(answer), "no-kernel-image");
    }
};

REGISTER_SUITE(DeviceCodeTest)
#include "DeviceCodeTest.moc"
