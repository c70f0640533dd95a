#include "model/store/Session.h"

#include "model/core/DataTable.h"
#include "model/store/StoredFile.h"
#include "model/system/Folders.h"

#include <QJsonArray>

namespace gpusmith {

namespace {

constexpr int sessionFormat = 1;

QString sessionFile()
{
    return userStateFolder() + "/session.json";
}

Result<Profile> profileIn(const QJsonValue &text)
{
    return DataTable::parse(text.toString(), {}).and_then(Profile::read);
}

} // namespace

Result<Session> readSession()
{
    return readStored(sessionFile(), sessionFormat).transform([](const QJsonObject &object) {
        Session session{.recipeFile = object.value("recipe_file").toString(),
                        .page = object.value("page").toString(),
                        .sharedTools = object.value("tools").toVariant().toStringList(),
                        .language = object.value("language").toString()};
        if (const Result<Profile> profile = profileIn(object.value("profile")))
            session.profile = *profile;
        for (const auto &text : object.value("projects").toArray()) {
            if (const Result<Profile> profile = profileIn(text))
                session.projects.insert(profile->recipe, profile->choices);
        }
        return session;
    });
}

Result<void> saveSession(const Session &session)
{
    QJsonArray projects;
    for (const auto &[key, choices] : session.projects.asKeyValueRange())
        projects.append(Profile{key, choices}.write());
    return writeStored(sessionFile(), sessionFormat,
                       {{"profile", session.profile ? session.profile->write() : QString()},
                        {"recipe_file", session.recipeFile},
                        {"page", session.page},
                        {"projects", projects},
                        {"tools", QJsonArray::fromStringList(session.sharedTools)},
                        {"language", session.language}});
}

} // namespace gpusmith
