# Shared by the real build and by installer/probe, which asks whether the system's packages will do.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14
   OR CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 19)
    message(FATAL_ERROR "GPUsmith needs GCC 14 or Clang 19. installer/run fetches a compiler without root.")
endif()

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Concurrent Widgets Svg Test LinguistTools)
find_package(KF6SyntaxHighlighting 6.0 REQUIRED)
find_package(fmt 10 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
