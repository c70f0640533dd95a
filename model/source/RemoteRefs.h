#pragma once

#include "model/core/Finding.h"
#include "model/source/Checkout.h"
#include "model/system/Host.h"

namespace gpusmith {

struct RemoteRefs
{
    QStringList tags;     ///< Newest first.
    QStringList branches; ///< The default one first.
    QStringList paths;    ///< Of all kinds, below refs/: "tags/v1.0", "pull/1/head".

    /// The newest tag that is a finished release; failing that, the default branch.
    QString newestRelease() const;
};

/// Reads the output of "git ls-remote --symref".
RemoteRefs parseRemoteRefs(const QString &listing);

/// Uses the network, so it can take long. \a other names one more ref to list, such as "pull/1/head".
Result<RemoteRefs> listRemoteRefs(const Host &host, const QString &url, const std::stop_token &stop,
                                  const QString &other = {});

struct RefAnswer
{
    /// Fails if the version is certainly not to be had. A commit passes: only fetching can tell.
    Result<void> exists;
    Findings problems; ///< The remote could not be asked.
};

RefAnswer confirmRef(const Host &host, const Checkout &checkout, const std::stop_token &stop);

Text noSuchRef(const Checkout &checkout);

} // namespace gpusmith
