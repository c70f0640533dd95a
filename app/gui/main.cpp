#include "model/system/LocalHost.h"
#include "model/system/TerminationSignals.h"
#include "model/wizard/WizardModel.h"
#include "ui/WizardWindow.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace gpusmith;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("GPUsmith");
    QApplication::setApplicationVersion(GPUSMITH_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("A wizard that builds GPU software from source.").toString());
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    // Leaving the event loop lets the model end a running build before the program goes.
    const TerminationSignals termination;
    QObject::connect(&termination, &TerminationSignals::received, &application,
                     [] { QApplication::exit(130); });

    WizardModel model(std::make_shared<LocalHost>());
    model.source().chooseRecipe(model.library().recipes.first());
    WizardWindow window(model);
    window.show();
    return QApplication::exec();
}
