find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

beetledeck_target(test_support FOLDER support EXCEPT client console failing_disk thread_sanitizer PRECOMPILED widgets
                  LINKS net Qt6::Test Qt6::Widgets rapidcheck)
# Wine shows this computer's files as drive Z.
target_compile_definitions(test_support INTERFACE
                           BEETLEDECK_SOURCES="$<$<BOOL:${CMAKE_CROSSCOMPILING}>:Z:>${PROJECT_SOURCE_DIR}")
# In a unity batch GCC takes each test file for a header, and warns of its file-local types.
target_compile_options(test_support INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

beetledeck_target(test_client_rig FOLDER support/client PRECOMPILED widgets LINKS test_support app_common)
beetledeck_target(test_console_rig FOLDER support/console PRECOMPILED widgets LINKS test_support app_console)

add_library(qt_ordering OBJECT EXCLUDE_FROM_ALL support/thread_sanitizer/qt_ordering.cpp)
target_link_libraries(qt_ordering PRIVATE beetledeck_settings Qt6::Core)
if(CMAKE_BUILD_TYPE STREQUAL Debug AND CMAKE_CXX_FLAGS_DEBUG MATCHES sanitize=thread)
    target_compile_options(qt_ordering PRIVATE -O2 -fno-sanitize=thread)
    target_sources(test_support INTERFACE $<TARGET_OBJECTS:qt_ordering>)
    add_dependencies(test_support qt_ordering)
endif()

add_custom_target(headless_test_programs)
add_dependencies(headless_test_programs fuzz_commands fuzz_replies)
add_custom_target(test_programs)
add_dependencies(test_programs headless_test_programs)

# One program for a folder and all under it, and one CTest entry a *_test.cpp file.
function(beetledeck_tests folder)
    string(REPLACE "/" "_" program "tests_${folder}")
    beetledeck_target(${program} EXECUTABLE MOC FOLDER ${folder} PRECOMPILED widgets LINKS test_support ${ARGN})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(test_console_rig IN_LIST ARGN)
        set(label window)
        add_dependencies(test_programs ${program})
    else()
        set(label headless)
        add_dependencies(headless_test_programs ${program})
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
    list(FILTER files EXCLUDE REGEX "/${other_system}/")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM suite)
        cmake_path(REMOVE_EXTENSION file)
        add_test(NAME ${file} COMMAND ${program} ${suite})
        set_tests_properties(${file} PROPERTIES TIMEOUT 600 LABELS ${label})
    endforeach()
endfunction()

beetledeck_tests(base base)
beetledeck_tests(net net)
beetledeck_tests(games/common games_common)
beetledeck_tests(games/arena games_arena games_roundup games_jigsaw games_heist)
foreach(layer storage client host session)
    beetledeck_tests(${layer} test_client_rig)
endforeach()
foreach(game roundup jigsaw heist drills)
    beetledeck_tests(games/${game} games_${game})
    beetledeck_tests(widgets/${game} test_console_rig)
endforeach()
beetledeck_tests(app/console test_console_rig)
beetledeck_tests(app/cli games_jigsaw)
beetledeck_tests(released app_common)
add_dependencies(tests_released beetledeck-cli)

add_executable(roundup_bot ../examples/roundup_bot.cpp)
target_link_libraries(roundup_bot PRIVATE beetledeck_settings $<$<BOOL:${WIN32}>:ws2_32>)
add_dependencies(tests_app_cli beetledeck-cli roundup_bot)

if(NOT WIN32)
    add_library(failing_disk MODULE support/failing_disk/failing_disk.cpp)
    target_link_libraries(failing_disk PRIVATE beetledeck_settings)
    # It is loaded before a sanitizer's own library.
    target_compile_options(failing_disk PRIVATE -fno-sanitize=all)
    target_link_options(failing_disk PRIVATE -fno-sanitize=all)
    target_compile_definitions(tests_app_cli PRIVATE BEETLEDECK_FAILING_DISK="$<TARGET_FILE:failing_disk>")
    add_dependencies(tests_app_cli failing_disk)

    foreach(server A1 B1 C1)
        add_test(NAME benchmarks/referee/${server} COMMAND /usr/bin/python3
                 ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/referee/match_test.py $<TARGET_FILE:beetledeck-cli> ${server})
    endforeach()
endif()

add_test(NAME cmake/layers COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}
         -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/layers_test.cmake)

# No test may keep the real computer awake.
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT DBUS_SYSTEM_BUS_ADDRESS=disabled:)
