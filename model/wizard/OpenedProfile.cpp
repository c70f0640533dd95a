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
    const Trustable recipeFiles{recipe->path, recipe->content};
    if (!isRecipe)
        opened.untrustedFiles << Trustable{path, readTextFile(path).value_or(QString())};
    opened.untrustedFiles << recipeFiles;
    opened.untrustedFiles.removeIf(isTrusted);
    opened.whatWouldRun = gpusmith::whatWouldRun(opened.profile, *recipe, !isTrusted(recipeFiles));
    return opened;
}

Result<void> OpenedProfile::accept() const
{
    for (const Trustable &file : untrustedFiles) {
        if (const Result<void> stored = trust(file); !stored)
            return stored;
    }
    return {};
}

} // namespace gpusmith
