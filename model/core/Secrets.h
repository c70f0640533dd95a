#pragma once

#include <QString>

namespace gpusmith {

/// Whether a variable of that name is likely to hold a token or a password.
bool isSecretName(const QString &name);

/// Takes the "user:token@" out of every web address in \a text.
QString withoutCredentials(QString text);

} // namespace gpusmith
