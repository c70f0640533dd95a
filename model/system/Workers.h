#pragma once

#include <QThreadPool>
#include <QtConcurrentRun>

namespace gpusmith {

/// Threads for work that mostly waits, so there are many more of them than cores.
QThreadPool *workers();

/// Applies \a function to all items at once, and waits for the answers.
template<typename Item, typename Function>
auto inParallel(const QList<Item> &items, const Function &function)
{
    using Answer = std::invoke_result_t<Function, Item>;
    QList<QFuture<Answer>> pending;
    for (const Item &item : items)
        pending.append(QtConcurrent::run(workers(), function, item));
    QList<Answer> answers;
    for (const QFuture<Answer> &future : std::as_const(pending))
        answers.append(future.result());
    return answers;
}

} // namespace gpusmith
