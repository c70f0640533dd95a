#pragma once

#include "model/core/Text.h"

#include <optional>

namespace gpusmith {

struct Progress
{
    int done = 0;
    int total = 0;
    bool isPercent = false; ///< make and git count in percent, ninja in steps.
    QString activity;

    /// "142 of 217", or "65%".
    Text amount() const
    {
        return isPercent ? Text::tr("%1%").arg(done) : Text::tr("%1 of %2").arg(done, total);
    }
    bool operator==(const Progress &) const = default;
};

/// Finds the progress of ninja, make and git in output that may be cut anywhere.
class ProgressParser
{
public:
    /// The latest progress that \a output completes, if any.
    std::optional<Progress> feed(const QByteArray &output);

private:
    QByteArray m_unfinished;
};

} // namespace gpusmith
