file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gpusmith_ui STATIC ${sources})
target_link_libraries(gpusmith_ui
    PUBLIC gpusmith_model Qt6::Widgets KF6::SyntaxHighlighting
    PRIVATE gpusmith_artwork Qt6::Svg
)
target_precompile_headers(gpusmith_ui PRIVATE
    <QAbstractButton> <QBoxLayout> <QLabel> <QPainter> <QtConcurrentRun> <expected> <stop_token>
)
