cmake_minimum_required(VERSION 3.25)
project(Beetledeck VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A console for the three tasks of the Deadline24 2011 finals")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(BEETLEDECK_FUZZING "Link the libFuzzer harnesses; needs Clang" OFF)
option(BEETLEDECK_WARNINGS_AS_ERRORS "Stop at the first compiler warning" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core DBus Gui LinguistTools Network Widgets PrintSupport Sql Svg)
include(cmake/targets.cmake)

add_custom_target(check_layers ALL VERBATIM
                  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake)

add_subdirectory(platform)
add_subdirectory(base)
add_subdirectory(net)
add_subdirectory(games)
add_subdirectory(storage)
add_subdirectory(client)
add_subdirectory(host)
add_subdirectory(session)
add_subdirectory(widgets)
add_subdirectory(app)
include(cmake/install.cmake)

enable_testing()
if(BUILD_TESTING OR BEETLEDECK_FUZZING)
    add_subdirectory(fuzz)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
    add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
endif()
