#include "model/buildsystem/CMake.h"
#include "model/core/TextValues.h"
#include "model/system/Host.h"

#include <QRegularExpression>

namespace gpusmith {

namespace {

Option optionOf(const QString &name, const QString &type, QString value, QString comment)
{
    // CMake quotes a value that ends in a space, and wraps a help text wherever a line is full.
    if (value.size() > 1 && value.startsWith(u'\'') && value.endsWith(u'\''))
        value = value.sliced(1).chopped(1);
    const QString help = comment.replace("\n//\\n", " ").remove("\n//").mid(2).simplified();
    Option option{.name = name,
                  .type = type.endsWith("PATH") ? Option::Type::Path : Option::Type::String,
                  .defaultValue = value,
                  .title = Text::verbatim(name),
                  .help = Text::verbatim(help)};
    if (type == "BOOL") {
        option.type = Option::Type::Bool;
        option.defaultValue = switchValue(parseSwitch(value).value_or(false));
    }
    return option;
}

} // namespace

/// From CMakeCache.txt, because a configure that fails leaves that too, but no reply of the file API. The
/// project's own come before CMake's.
Result<QList<Option>> CMake::readOptions(const Host &host, const Configuration &configuration) const
{
    static const QRegularExpression entry(
        R"(^((?://.*\n)*)(?|"([^"\n]+)\"|([^#/:\n][^:\n]*)):([A-Z]+)=(.*)$)",
        QRegularExpression::MultilineOption);
    const QString cache = host.read(configuration.buildFolder + "/CMakeCache.txt");
    if (cache.isEmpty())
        return failure(Text::tr("The build system did not list the project's options."));

    QList<Option> options;
    QHash<QString, QStringList> choices;
    for (const QRegularExpressionMatch &match : entry.globalMatch(cache)) {
        const QString name = match.captured(2);
        const QString type = match.captured(3);
        if (type == "INTERNAL" && name.endsWith("-STRINGS"))
            choices.insert(name.section(u'-', 0, -2), match.captured(4).split(u';', Qt::SkipEmptyParts));
        else if (!QStringList{"INTERNAL", "STATIC", "UNINITIALIZED"}.contains(type))
            options << optionOf(name, type, match.captured(4), match.captured(1));
    }
    for (Option &option : options) {
        option.choices = choices.value(option.name);
        if (option.type != Option::Type::Bool && !option.choices.isEmpty())
            option.type = Option::Type::Choice;
    }
    std::ranges::stable_sort(options, {}, [](const Option &option) {
        return std::pair(option.name.startsWith("CMAKE_"), option.type == Option::Type::Path);
    });
    return options;
}

QStringList CMake::readTargets(const Host &host, const Configuration &configuration) const
{
    static const QRegularExpression folder(R"(/CMakeFiles/([^/\n]+)\.dir$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression builtIn(
        R"(\A(edit_cache|rebuild_cache|install|list_install_components|test|package(_source)?|(Nightly|Experimental|Continuous)\w*)\z)");
    QStringList targets;
    for (const QRegularExpressionMatch &match :
         folder.globalMatch(host.read(configuration.buildFolder + "/CMakeFiles/TargetDirectories.txt"))) {
        if (!match.captured(1).contains(builtIn))
            targets << match.captured(1);
    }
    return targets;
}

QStringList CMake::compiledArchitectures(const Host &host, const Configuration &configuration) const
{
    const QString flag =
        R"((^|[ "])(-arch|--gpu-architecture|--offload-arch|--amdgpu-target)[= ][^ "]+|(gencode|generate-code)[= "]+arch=[^ ,"]*)";
    const ProcessResult found = host.run({{"grep", "-rhoE", "--include=*.ninja", "--include=flags.make",
                                           "--include=build.make", "-e", flag, configuration.buildFolder}},
                                         {QDeadlineTimer(std::chrono::seconds(30))});
    QStringList words = found.output.split(u'\n', Qt::SkipEmptyParts);
    words.removeDuplicates();
    return words.replaceInStrings(QRegularExpression("^.*[= ]"), {});
}

} // namespace gpusmith
