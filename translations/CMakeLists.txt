# "cmake --build build --target translation_template" writes every string for people, from the C++ and from the
# data files, to build/translations/gpusmith.ts.
find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    return()
endif()

add_custom_target(translation_template
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/extract.py" "${PROJECT_SOURCE_DIR}/resources" data-strings.cpp
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}"
        "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}/model" "${PROJECT_SOURCE_DIR}/ui" data-strings.cpp -ts gpusmith.ts
    VERBATIM
)
