#include "tests/support/Suite.h"

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return gpusmith::test::runSuites(argc, argv);
}
