#include "model/core/Secrets.h"

#include <QRegularExpression>

namespace gpusmith {
namespace {

const QString secretName = R"((?:\w*_)?(?i:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|ACCESS|SECRET)_?KEY))";

} // namespace

bool isSecretName(const QString &name)
{
    static const QRegularExpression secret(QRegularExpression::anchoredPattern(secretName));
    return secret.match(name).hasMatch();
}

QString withoutCredentials(QString text)
{
    static const QRegularExpression credentials(R"((https?://)[^/\s]+@)",
                                                QRegularExpression::CaseInsensitiveOption);
    return text.replace(credentials, R"(\1)");
}

QString withoutSecretValues(QString word)
{
    // Six characters or more, so that a switch such as USE_TOKEN=OFF stays.
    static const QRegularExpression alone(R"(\A((?:-D)?)" + secretName + R"()=\S{6,}\z)");
    static const QRegularExpression inShellCode(R"(\b()" + secretName + R"()=(?!"?\$)[^\s;&|]{6,})");
    if (alone.match(word).hasMatch())
        return word.replace(alone, R"(\1=REMOVED)");
    return withoutCredentials(word.replace(inShellCode, R"(\1="$\1")"));
}

} // namespace gpusmith
