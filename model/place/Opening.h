#pragma once

#include "model/place/Place.h"

namespace gpusmith {

/// A place while it is being opened. For the classes in this folder.
class Opening
{
public:
    Opening(const std::shared_ptr<const Host> &base, ProbeHints probeHints, std::stop_token stopToken);

    /// Has the host run everything with the site's set-up lines, modules and packages.
    void loadSite();
    /// Starts a shell behind \a way. If that fails it notes why, and gives null.
    std::shared_ptr<const Host> enter(const QStringList &way, const Text &ifItFails);

    const ProbeHints hints;
    const std::stop_token stop;
    OpenedPlace opened;

private:
    void putFirstOnPaths(const Host &host, const QString &prefix);

    void noteFailure(const QString &said, Finding otherwise);

    Variables m_variables;
    QStringList m_removed;
};

/// One that has not been probed, so the plan takes its tools from PATH.
Machine unknownMachine();

} // namespace gpusmith
