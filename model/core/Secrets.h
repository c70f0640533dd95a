#pragma once

#include <QString>

namespace gpusmith {

/// Whether a variable of that name is likely to hold a token or a password.
bool isSecretName(const QString &name);

/// Takes the "user:token@" out of every web address in \a text.
QString withoutCredentials(QString text);

/// That, and the values of secret names in one argument. In shell code they come from the environment
/// instead.
QString withoutSecretValues(QString word);

} // namespace gpusmith
