#pragma once

#include "model/core/Text.h"

#include <QString>

namespace gpusmith {

/// Also in the form of scp, where the host may be an alias with no user.
bool isUrl(const QString &location);
/// A repository on this machine, by path or by file:// address.
bool isLocalRepository(const QString &url);
bool looksLikeCommit(const QString &ref);
/// "solver" for https://example.org/group/solver.git
QString repositoryName(const QString &url);
/// Without credentials, a closing slash or ".git", none of which makes it another repository.
QString comparableUrl(const QString &url);
/// "main" for refs/heads/main, and "pull/1/head" for refs/pull/1/head.
QString shortRefName(const QString &ref);
/// Why git could not read a repository, from what it printed.
Text whyUnreadable(const QString &repository, const QString &errors);
/// Refuses what git would take for an option or an expression.
Result<void> checkRefName(const QString &ref);

} // namespace gpusmith
