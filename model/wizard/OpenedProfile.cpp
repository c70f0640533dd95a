#include "model/wizard/OpenedProfile.h"

#include "model/core/DataTable.h"
#include "model/core/TextFile.h"
#include "model/library/RecipeLibrary.h"
#include "model/store/Trust.h"

namespace gpusmith {

Result<OpenedProfile> OpenedProfile::open(const QString &path, const RecipeLibrary &library)
{
    const Result<DataTable> file = DataTable::open(path);
    if (!file)
        return failure(file.error());
    const bool isRecipe = file->has("name") && !file->has("recipe");
    const Result<Profile> profile = isRecipe ? Profile{path} : Profile::open(path);
    if (!profile)
        return failure(profile.error());
    const Result<Recipe> recipe = library.find(profile->recipe);
    if (!recipe)
        return failure(recipe.error());

    OpenedProfile opened;
    opened.profile = {recipe->name, profile->choices};
    if (!std::ranges::contains(library.recipes, recipe->path, &Recipe::path))
        opened.recipeFile = recipe->path;
    for (const QString &each : {path, recipe->path}) {
        if (!isTrusted(each) && !opened.untrustedFiles.contains(each)) {
            opened.untrustedFiles << each;
            opened.m_contents << readTextFile(each).value_or(QString());
        }
    }
    opened.whatWouldRun = gpusmith::whatWouldRun(opened.profile, *recipe, !isTrusted(recipe->path));
    return opened;
}

Result<void> OpenedProfile::accept() const
{
    for (qsizetype at = 0; at < untrustedFiles.size(); ++at) {
        if (readTextFile(untrustedFiles[at]) != m_contents[at])
            return failure(
                Text::tr("%1 has changed since it was shown. Open it again.").arg(untrustedFiles[at]));
        if (const Result<void> stored = trust(untrustedFiles[at]); !stored)
            return stored;
    }
    return {};
}

} // namespace gpusmith
