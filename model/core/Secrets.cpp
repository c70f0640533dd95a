#include "model/core/Secrets.h"

#include <QRegularExpression>

namespace gpusmith {

bool isSecretName(const QString &name)
{
    static const QRegularExpression secret(
        "(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|(API|ACCESS)_?KEY)($|_)",
        QRegularExpression::CaseInsensitiveOption);
    return secret.match(name).hasMatch();
}

QString withoutCredentials(QString text)
{
    static const QRegularExpression credentials(R"((https?://)[^/\s]+@)",
                                                QRegularExpression::CaseInsensitiveOption);
    return text.replace(credentials, R"(\1)");
}

} // namespace gpusmith
