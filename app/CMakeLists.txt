file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(gpusmith ${cli_sources})
target_link_libraries(gpusmith PRIVATE gpusmith_model)

add_executable(gpusmith-gui gui/main.cpp)
target_link_libraries(gpusmith-gui PRIVATE gpusmith_ui)

foreach(program gpusmith gpusmith-gui)
    target_compile_definitions(${program} PRIVATE GPUSMITH_VERSION="${PROJECT_VERSION}")
endforeach()
install(TARGETS gpusmith gpusmith-gui)
