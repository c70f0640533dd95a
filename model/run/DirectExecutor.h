#pragma once

#include "model/run/Executor.h"

#include <QFuture>

#include <memory>
#include <stop_token>

namespace gpusmith {

class Host;

/// Runs the steps one after the other on a worker thread.
class DirectExecutor : public Executor
{
    Q_OBJECT

public:
    explicit DirectExecutor(std::shared_ptr<const Host> host, QObject *parent = nullptr);
    /// Ends what is running, and waits until it has.
    ~DirectExecutor() override;
    Q_DISABLE_COPY_MOVE(DirectExecutor)

    void start(const Steps &steps, const QString &logPath) override;
    void cancel() override;

private:
    std::shared_ptr<const Host> m_host;
    std::stop_source m_stop;
    QFuture<void> m_work;
};

} // namespace gpusmith
