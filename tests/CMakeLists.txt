file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support OBJECT ${support_sources})
target_link_libraries(test_support PUBLIC gpusmith_model Qt6::Test)
target_compile_definitions(test_support PRIVATE
    FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    GPUSMITH_PROGRAM="$<TARGET_FILE:gpusmith>"
)

# One program for each folder, holding a suite for each file. Optimising tests only makes them slow to build.
function(add_suites folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_precompile_headers(${folder}_tests PRIVATE <QTest> <QJsonArray> <QJsonObject> <expected> <stop_token>)
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

add_suites(model)
add_suites(app)
add_suites(ui gpusmith_ui)
add_dependencies(app_tests gpusmith)
