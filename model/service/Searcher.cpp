#include "model/service/Searcher.h"

#include "model/resolve/Resolve.h"
#include "model/store/ProjectMemory.h"

#include <QCoreApplication>
#include <QPointer>

namespace gpusmith {

namespace {

/// Also that nothing is needed, or that nothing helps, so that the next build does not search again.
SearchResult remembered(const SearchResult &result, const SearchRequest &request)
{
    const Configuration &configuration = request.configuration;
    const bool isKnown = configuration.inputs.found.contains(searchKeyOf(configuration));
    if (!result.found && (isKnown || !request.mayChangeOptions || hasBlocker(result.findings)))
        return result;
    const Result<void> saved = saveFoundOptions(configuration, result.found.value_or(OptionValues()));
    if (saved || !result.found)
        return result;
    return {.findings = {{.cause = "folder-not-writable",
                          .message = saved.error(),
                          .evidence = result.findings.last().message.english()}}};
}

} // namespace

void Searcher::start(const std::shared_ptr<const Host> &host, const SearchRequest &request,
                     const std::function<void(const SearchResult &)> &receive)
{
    // Through the application's object, because this one may be gone before the worker has ended.
    const auto onTrying = [self = QPointer(this)](const Text &what) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, what] {
            if (self && self->m_call.isPending())
                Q_EMIT self->trying(what);
        });
    };
    m_call.start(
        [host, request, onTrying](const std::stop_token &stop) {
            const SearchResult result = searchOptions(*host, request, stop, onTrying);
            return stop.stop_requested() ? SearchResult() : remembered(result, request);
        },
        receive);
}

} // namespace gpusmith
