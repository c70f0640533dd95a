#include "model/store/Session.h"

#include "model/core/DataTable.h"
#include "model/store/StoredFile.h"
#include "model/system/Folders.h"

namespace gpusmith {

namespace {

constexpr int sessionFormat = 1;

QString sessionFile()
{
    return userStateFolder() + "/session.json";
}

} // namespace

Result<Session> readSession()
{
    return readStored(sessionFile(), sessionFormat).transform([](const QJsonObject &object) {
        Session session{.recipeFile = object.value("recipe_file").toString(),
                        .page = object.value("page").toString(),
                        .language = object.value("language").toString()};
        if (const Result<Profile> profile =
                DataTable::parse(object.value("profile").toString(), {}).and_then(Profile::read))
            session.profile = *profile;
        return session;
    });
}

Result<void> saveSession(const Session &session)
{
    return writeStored(sessionFile(), sessionFormat,
                       {{"profile", session.profile ? session.profile->write() : QString()},
                        {"recipe_file", session.recipeFile},
                        {"page", session.page},
                        {"language", session.language}});
}

} // namespace gpusmith
