#pragma once

#include <QString>

// Values that only the machine which runs a portable export knows. They stand in a plan's words as Unicode's
// noncharacters, so that nothing which a user types is taken for one.

namespace gpusmith::placeholder {

inline constexpr QChar jobCount(0xfdd0);
inline constexpr QChar currentFolder(0xfdd1);
inline constexpr QChar userIds(0xfdd2);

/// For formats that are not shell code.
inline QString spelledOut(QString word)
{
    return word.replace(jobCount, "{jobs}").replace(currentFolder, "{cwd}").replace(userIds, "{uid}:{gid}");
}

} // namespace gpusmith::placeholder
