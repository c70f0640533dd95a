file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gpusmith_model STATIC ${sources})
target_include_directories(gpusmith_model PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(gpusmith_model
    PUBLIC Qt6::Core Qt6::Concurrent
    PRIVATE gpusmith_resources fmt::fmt-header-only tomlplusplus::tomlplusplus
)
target_precompile_headers(gpusmith_model PRIVATE
    <QDir> <QHash> <QMap> <QObject> <QRegularExpression> <QVersionNumber> <expected> <stop_token>
)
