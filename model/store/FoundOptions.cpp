#include "model/store/FoundOptions.h"

#include "model/resolve/Resolve.h"
#include "model/store/StoredFile.h"
#include "model/system/Folders.h"

namespace gpusmith {

namespace {

constexpr int foundOptionsFormat = 1;

QString foundOptionsFile(const Recipe &recipe, const Checkout &checkout)
{
    return userStateFolder() + "/found/" + projectId(recipe, checkout) + ".json";
}

QJsonObject storedVariants(const Recipe &recipe, const Checkout &checkout)
{
    return readStored(foundOptionsFile(recipe, checkout), foundOptionsFormat)
        .value_or(QJsonObject())
        .value("variants")
        .toObject();
}

} // namespace

FoundOptions readFoundOptions(const Recipe &recipe, const Checkout &checkout)
{
    FoundOptions all;
    const QJsonObject variants = storedVariants(recipe, checkout);
    for (const QString &variant : variants.keys()) {
        const QJsonObject options = variants.value(variant).toObject();
        for (const QString &name : options.keys())
            all[variant].insert(name, options.value(name).toString());
    }
    return all;
}

Result<void> saveFoundOptions(const Configuration &configuration, const OptionValues &options)
{
    const Inputs &inputs = configuration.inputs;
    QJsonObject values;
    for (const auto &[name, value] : options.asKeyValueRange())
        values.insert(name, value);
    QJsonObject variants = storedVariants(inputs.recipe, inputs.checkout);
    variants.insert(variantOf(configuration), values);
    return writeStored(foundOptionsFile(inputs.recipe, inputs.checkout), foundOptionsFormat,
                       {{"variants", variants}});
}

} // namespace gpusmith
