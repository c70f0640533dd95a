#pragma once

#include "model/core/Text.h"
#include "model/system/Channel.h"
#include "model/system/Host.h"

#include <QMutex>

namespace gpusmith {

/// A place that is reached through one long-lived "sh": a container, or a node of a cluster. It needs nothing
/// else there. Calls take turns, and commands have a time limit of their own instead of the caller's.
class ShellHost : public Host
{
public:
    explicit ShellHost(const Command &shell);

    /// Waits for the shell's first answer. If there is none, the error is what was said instead.
    std::expected<void, QString> connect(const std::stop_token &stop);

    ProcessResult run(const Command &command, const ProcessControl &control) const override;
    QString read(const QString &path) const override;
    std::expected<void, QString> write(const QString &path, const QString &content) const override;
    QStringList list(const QString &folder) const override;
    FileInfo stat(const QString &path) const override;
    QString realPath(const QString &path) const override;
    std::optional<QString> variable(const QString &name) const override;
    std::optional<qint64> freeBytes(const QString &folder) const override;

private:
    ProcessResult evaluate(const QString &code, const ProcessControl &control = {}) const;

    mutable QMutex m_turn;
    mutable Channel m_channel;
    mutable qint64 m_calls = 0;
    Variables m_variables;
};

} // namespace gpusmith
