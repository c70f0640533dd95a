#pragma once

#include "model/checks/OptionSearch.h"
#include "model/system/LatestCall.h"

namespace gpusmith {

/// Searches for a project's options on a worker thread, and stores what was found.
class Searcher : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void start(const std::shared_ptr<const Host> &host, const SearchRequest &request,
               const std::function<void(const SearchResult &)> &receive);
    /// The result still arrives, once nothing runs any more.
    void cancel() { m_call.requestStop(); }

Q_SIGNALS:
    void trying(const gpusmith::Text &what);

private:
    LatestCall m_call;
};

} // namespace gpusmith
