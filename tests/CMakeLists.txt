find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

beetledeck_target(test_support FOLDER support LINKS Qt6::Test Qt6::Widgets rapidcheck)

# One program a folder, and one CTest entry a *_test.cpp file.
function(beetledeck_tests folder)
    string(REPLACE "/" "_" program "tests_${folder}")
    beetledeck_target(${program} EXECUTABLE MOC FOLDER ${folder} PRECOMPILED widgets LINKS test_support ${ARGN})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${program} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

beetledeck_tests(games/jigsaw/solver jigsaw_solver)
beetledeck_tests(games/jigsaw/pilot games_jigsaw)
beetledeck_tests(app/pictures games_jigsaw)
set_property(SOURCE app/pictures/solve_test.cpp PROPERTY COMPILE_DEFINITIONS BEETLEDECK_CLI="$<TARGET_FILE:beetledeck-cli>")
add_dependencies(tests_app_pictures beetledeck-cli)
beetledeck_tests(games/arena games_arena games_roundup games_jigsaw games_heist)
