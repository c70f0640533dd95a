#pragma once

#include "model/core/Choices.h"

namespace gpusmith {

class DataTable;

/// A recipe's name and what the user pinned. All else is decided anew on the machine that opens it.
struct Profile
{
    QString recipe;
    Choices choices;

    /// As TOML, without secrets.
    QString write() const;
    static Result<Profile> read(const DataTable &file);
};

/// Before each line of the profile that an exported script carries.
inline constexpr QLatin1StringView profileComment("#| ");

} // namespace gpusmith
