#include "model/buildsystem/CMake.h"
#include "model/core/TextValues.h"
#include "model/system/Host.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <ranges>

namespace gpusmith {

namespace {

constexpr int deepestNesting = 8; // It ends a circle of includes or of parents.

QList<QJsonObject> configurePresetsIn(const Host &host, const QString &path, int depth = 0)
{
    const QJsonDocument file = QJsonDocument::fromJson(host.read(path).toUtf8());
    QList<QJsonObject> presets;
    for (const auto &preset : file["configurePresets"].toArray())
        presets << preset.toObject();
    for (const auto &include : depth < deepestNesting ? file["include"].toArray() : QJsonArray())
        presets += configurePresetsIn(host, QFileInfo(path).dir().filePath(include.toString()), depth + 1);
    return presets;
}

/// Its own win over its parents', and the first parent's over the second's.
OptionValues variablesOf(const QJsonObject &preset, const QList<QJsonObject> &all, int depth = 0)
{
    OptionValues values;
    const QStringList parents = preset["inherits"].toVariant().toStringList();
    for (const QString &name : parents | std::views::reverse) {
        const auto parent =
            std::ranges::find(all, name, [](const QJsonObject &each) { return each["name"].toString(); });
        if (parent != all.end() && depth < deepestNesting)
            values.insert(variablesOf(*parent, all, depth + 1));
    }
    const QJsonObject own = preset["cacheVariables"].toObject();
    for (const QString &name : own.keys()) {
        const QJsonValue value = own[name].isObject() ? own[name]["value"] : own[name];
        if (value.isNull())
            values.remove(name);
        else
            values.insert(name, value.isBool() ? switchValue(value.toBool()) : value.toString());
    }
    return values;
}

} // namespace

QList<Preset> CMake::readPresets(const Host &host, const QString &projectFolder)
{
    const QList<QJsonObject> all = configurePresetsIn(host, projectFolder + "/CMakePresets.json")
                                   + configurePresetsIn(host, projectFolder + "/CMakeUserPresets.json");
    QList<Preset> presets;
    for (const QJsonObject &preset : all) {
        const QString name = preset["name"].toString();
        if (!name.isEmpty() && !preset["hidden"].toBool()
            && !std::ranges::contains(presets, name, &Preset::name))
            presets.append({name, Text::verbatim(preset["displayName"].toString(name)),
                            Text::verbatim(preset["description"].toString(preset["displayName"].toString())),
                            variablesOf(preset, all)});
    }
    return presets;
}

/// CMake reads the preset itself. A definition of the recipe's would win over it, so only those for the
/// architectures and the folders stay.
void CMake::usePreset(Configuration &configuration)
{
    const Inputs &inputs = configuration.inputs;
    if (configuration.preset.isEmpty()
        || std::ranges::contains(inputs.recipe.presets, configuration.preset, &Preset::name))
        return;
    const OptionValues preset = projectsPreset(configuration).options;
    configuration.definitions.removeIf([&](const auto &definition) {
        const QString &name = definition.first;
        return preset.contains(name) && !inputs.choices.options.contains(name)
               && name != "CMAKE_INSTALL_PREFIX" && !inputs.recipe.architectureVariables().contains(name);
    });
    for (const auto &[name, value] : preset.asKeyValueRange()) {
        if (!configuration.definition(name))
            configuration.explain(name, value, Text::tr("From the preset."));
    }
    configuration.flags = QStringList{"--preset", configuration.preset} + configuration.flags;
}

} // namespace gpusmith
