#include "model/import/Import.h"

#include "model/buildsystem/BuildSystem.h"
#include "model/core/DataTable.h"
#include "model/core/ShellWords.h"
#include "model/core/TextValues.h"
#include "model/import/ChoiceCollector.h"
#include "model/import/PastedCommands.h"
#include "model/source/Git.h"

#include <QRegularExpression>

namespace gpusmith {
namespace {

constexpr qsizetype longestText = qsizetype(1) << 20;
constexpr qsizetype mostAlternatives = 50;
constexpr qsizetype mostVariables = 1000;

struct BuildCommand
{
    QStringList variables;
    QStringList arguments;
};

struct Guide
{
    SourceChoice source;
    QStringList variables;
    QStringList modules;
    QList<BuildCommand> builds;
};

bool isAssignment(const QString &word)
{
    return word.contains(u'=') && isVariableName(word.section(u'=', 0, 0));
}

/// Follows a guide's commands in their order.
class GuideReader
{
public:
    explicit GuideReader(const Recipe &recipe)
        : m_recipe(recipe)
    {}

    Guide read(const QString &text)
    {
        for (const QStringList &words : pastedCommands(text))
            readCommand(words);
        if (comparableUrl(m_guide.source.location) == comparableUrl(m_recipe.url))
            m_guide.source.location.clear();
        return m_guide;
    }

private:
    void readCommand(QStringList words)
    {
        QStringList variables;
        while (!words.isEmpty() && (words.first() == "env" || isAssignment(words.first())))
            variables << words.takeFirst();
        variables.removeAll("env");
        if (words.value(0).section(u'/', -1).startsWith("python"))
            words.removeFirst();
        const QString program = words.value(0).section(u'/', -1);
        const QStringList arguments = words.mid(1);

        if (program.isEmpty()) {
            for (const QString &variable : std::as_const(variables))
                m_unexported.insert(variable.section(u'=', 0, 0), variable);
        } else if (program == "export" || program == "set") {
            for (const QString &word : arguments) {
                if (isAssignment(word) || m_unexported.contains(word))
                    m_guide.variables << m_unexported.value(word, word);
            }
        } else if (program == "cd") {
            m_isElsewhere =
                isSubmodule(arguments.value(0)) || (m_isElsewhere && !isProject(arguments.value(0)));
        } else if (program == "git") {
            readGit(arguments);
        } else if (program == "module" && arguments.value(0) == "load") {
            m_guide.modules += arguments.mid(1);
        } else if (m_recipe.otherOptionsAreVariables
                   && buildSystem(BuildSystemId::Wheel).takesOptions(program, arguments)) {
            m_guide.variables += variables;
        } else if (isBuildCommand(program, arguments)) {
            m_guide.builds.append({variables, arguments});
        }
    }

    bool isBuildCommand(const QString &program, const QStringList &arguments) const
    {

        if (!m_recipe.script.isEmpty())
            return program == m_recipe.script;
        return m_recipe.hasConfigureStep() && buildSystemOf(m_recipe).takesOptions(program, arguments);
    }

    void readGit(QStringList words)
    {
        static const QRegularExpression notAFlag("^[^-]");
        static const QRegularExpression placeholder("[<$]");
        if (words.value(0) == "-C") {
            if (isSubmodule(words.value(1)))
                return;
            words = words.mid(2);
        }
        QString ref;
        if (words.value(0) == "clone") {
            const auto url = std::ranges::find_if(words, isUrl);
            m_isElsewhere = url != words.end() && !isProject(repositoryName(*url));
            if (url != words.end() && !m_isElsewhere)
                m_guide.source.location = *url;
            const qsizetype flag = std::max(words.indexOf("-b"), words.indexOf("--branch"));
            ref = flag < 0 ? QString() : words.value(flag + 1);
        } else if (words.value(0) == "checkout" || words.value(0) == "switch") {
            // After -b comes the name of a new branch, and then the version.
            ref = words.mid(1)
                      .filter(notAFlag)
                      .value(words.contains("-b") || words.contains("-c") ? 1 : 0)
                      .remove("tags/");
        }
        if (!m_isElsewhere && !ref.isEmpty() && !ref.contains(placeholder) && checkRefName(ref))
            m_guide.source.ref = ref;
    }

    bool isProject(const QString &name) const
    {
        return name.contains(repositoryName(m_recipe.url), Qt::CaseInsensitive);
    }
    static bool isSubmodule(const QString &folder)
    {
        return folder.contains("third_party") || folder.contains("3rdparty");
    }

    const Recipe &m_recipe;
    Guide m_guide;
    QHash<QString, QString> m_unexported;
    bool m_isElsewhere = false; ///< The commands are about some other repository.
};

Imported collect(const Guide &guide, const BuildCommand &build, const Recipe &recipe,
                 const QStringList &implied)
{
    ChoiceCollector collector(recipe, guide.source);
    for (const QString &variable : guide.variables.mid(0, mostVariables) + build.variables)
        collector.assign(variable, true);
    collector.readArguments(build.arguments);
    for (const QString &assignment : implied)
        collector.assign(assignment, false);
    Imported imported = collector.result();
    imported.profile.choices.site.modules = guide.modules.mid(0, mostVariables);
    return imported;
}

std::optional<Imported> readOwnAccount(const QString &text, const Recipe &recipe)
{
    const QRegularExpression setting(recipe.ownAccount.setting);
    const QRegularExpression architecture(recipe.ownAccount.architecture);
    const qsizetype start = text.indexOf(recipe.ownAccount.start);
    if (start < 0 || recipe.ownAccount.start.isEmpty())
        return std::nullopt;
    ChoiceCollector collector(recipe, {});
    for (const auto &match : setting.globalMatch(text, start))
        collector.assign(match.captured(1) + u'=' + match.captured(2), true);
    QStringList architectures;
    for (const auto &match : architecture.globalMatch(text))
        architectures << match.captured(1);
    collector.setArchitectures(recipe.ownAccount.start, architectures.join(u';'));
    return collector.result();
}

Result<Recipe> recognise(const QString &text, const RecipeLibrary &library)
{
    const Recipe *best = nullptr;
    qsizetype most = 0;
    for (const Recipe &recipe : library.recipes) {
        const qsizetype signs = std::ranges::count_if(
            recipe.signs, [&](const QString &sign) { return text.contains(QRegularExpression(sign)); });
        if (signs > most || (!best && recipe.url.isEmpty())) {
            most = signs;
            best = &recipe;
        }
    }
    if (!best)
        return failure(Text::tr("The project was not recognised."));
    return *best;
}

QString embeddedProfile(const QString &text)
{
    QString profile;
    for (const QString &line : text.split(u'\n')) {
        if (line.startsWith(profileComment))
            profile += line.sliced(profileComment.size()).trimmed() + u'\n';
    }
    return profile;
}

} // namespace

QString Imported::label() const
{
    const Choices &choices = profile.choices;
    QStringList parts{profile.recipe, choices.source.ref, backendNames(choices.backends),
                      choices.architectures.join(", ")};
    for (const auto &[name, value] : choices.options.asKeyValueRange())
        parts << name + u'=' + value;
    parts.removeAll(QString());
    return parts.mid(0, 6).join(" · ");
}

Result<QList<Imported>> importText(const QString &text, const RecipeLibrary &library,
                                   const QString &recipeName)
{
    if (text.size() > longestText)
        return failure(Text::tr("The text is longer than 1 MiB."));
    if (const QString profile = embeddedProfile(text); profile.startsWith("format")) {
        return DataTable::parse(profile, Text::tr("The script's profile").toString())
            .and_then(Profile::read)
            .transform([](const Profile &read) { return QList<Imported>{{read}}; });
    }
    const Result<Recipe> recipe = recipeName.isEmpty() ? recognise(text, library) : library.find(recipeName);
    if (!recipe)
        return failure(recipe.error());

    QStringList implied;
    for (const auto &[assignment, pattern] : recipe->implications) {
        if (text.contains(QRegularExpression(pattern)))
            implied << assignment;
    }
    Guide guide = GuideReader(*recipe).read(text);
    if (guide.builds.isEmpty() && (!guide.variables.isEmpty() || guide.source != SourceChoice()))
        guide.builds.emplace_back();
    QList<Imported> alternatives;
    for (const BuildCommand &build : guide.builds.mid(0, mostAlternatives)) {
        const Imported imported = collect(guide, build, *recipe, implied);
        if (std::ranges::none_of(alternatives, [&](const Imported &other) {
                return other.profile.choices == imported.profile.choices;
            }))
            alternatives.append(imported);
    }
    if (const std::optional<Imported> shown = readOwnAccount(text, *recipe))
        alternatives.append(*shown);
    if (alternatives.isEmpty())
        return failure(Text::tr(
            "The text holds no build command that GPUsmith knows, such as cmake -D…, export or git checkout."));
    return alternatives;
}

} // namespace gpusmith
