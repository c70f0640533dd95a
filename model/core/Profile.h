#pragma once

#include "model/core/Choices.h"

#include <QDir>

namespace gpusmith {

class DataTable;

/// A recipe's name and what the user pinned. All else is decided anew on the machine that opens it.
struct Profile
{
    QString recipe;
    Choices choices;

    /// As TOML, without secrets. Paths in \a home are written with "~", to mean a colleague's own home
    /// folder.
    QString write(const QString &home = QDir::homePath()) const;
    static Result<Profile> read(const DataTable &file);
    /// The same, and finds a recipe file that lies beside it.
    static Result<Profile> open(const QString &path);
};

/// The choices that are one text each, and those that are lists of them, by their keys. With dashes for the
/// underscores, the keys are the command line's flags.
QList<std::pair<QString, QString *>> textFields(Choices &choices);
QList<std::pair<QString, QStringList *>> wordFields(Choices &choices);

/// Before each line of the profile that an exported script carries.
inline constexpr QLatin1StringView profileComment("#| ");

} // namespace gpusmith
