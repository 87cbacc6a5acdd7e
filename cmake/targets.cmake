# The settings and helpers that every Beetledeck target shares.

# moc 6.4 cannot parse <concepts> unless <QObject> came first; with this guard defined, it never has to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_library(beetledeck_settings INTERFACE)
target_include_directories(beetledeck_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(beetledeck_settings INTERFACE QT_NO_CAST_TO_ASCII QT_NO_CAST_FROM_BYTEARRAY
                           QT_RESTRICTED_CAST_FROM_ASCII)
if(NOT MSVC)
    target_compile_options(beetledeck_settings INTERFACE -Wall -Wextra -Wshadow -Wnon-virtual-dtor
                           -Wno-missing-field-initializers $<$<BOOL:${BEETLEDECK_WARNINGS_AS_ERRORS}>:-Werror>)
endif()
if(WIN32)
    target_compile_definitions(beetledeck_settings INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()
if(MINGW)
    # GCC does not align the stack for AVX on Windows. The stack gets the size that it has on Linux.
    target_compile_options(beetledeck_settings INTERFACE -Wa,-mbig-obj,-muse-unaligned-vector-move)
    target_link_options(beetledeck_settings INTERFACE LINKER:--stack,8388608)
endif()

# One precompiled header for the code without widgets, and one for the code with them.
function(beetledeck_precompiled name)
    cmake_parse_arguments(ARG "" "" "LINKS;HEADERS" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled_${name}.cpp CONTENT "")
    add_library(precompiled_${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled_${name}.cpp)
    target_link_libraries(precompiled_${name} PRIVATE beetledeck_settings ${ARG_LINKS})
    target_precompile_headers(precompiled_${name} PRIVATE ${ARG_HEADERS} <algorithm> <chrono> <cmath> <deque>
                              <functional> <map> <memory> <optional> <random> <set> <span> <unordered_map>)
endfunction()
beetledeck_precompiled(core LINKS Qt6::Core HEADERS <QCoreApplication> <QDir> <QTimer>)
beetledeck_precompiled(widgets LINKS Qt6::Widgets HEADERS <QtWidgets>)

# What clang-tidy needs generated before it can read the sources.
add_custom_target(moc_files)

# A folder called linux or windows is built only for that system.
if(WIN32)
    set(other_system linux)
else()
    set(other_system windows)
endif()

# Makes a target of the sources in FOLDER (default: the current one) and under it, less the subfolders named by EXCEPT:
# a static library, or with EXECUTABLE a program.
function(beetledeck_target name)
    cmake_parse_arguments(ARG "EXECUTABLE;MOC" "FOLDER;PRECOMPILED" "LINKS;EXCEPT" ${ARGN})
    cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR "${ARG_FOLDER}" OUTPUT_VARIABLE folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.cpp ${folder}/*.h)
    foreach(subfolder IN LISTS ARG_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "^${subfolder}/")
    endforeach()
    list(FILTER sources EXCLUDE REGEX "(^|/)${other_system}/")
    list(TRANSFORM sources PREPEND ${folder}/)
    if(ARG_EXECUTABLE)
        add_executable(${name} ${sources})
        # Like the libraries, and not -fPIE, or GCC would refuse their precompiled headers.
        target_compile_options(${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    else()
        add_library(${name} STATIC ${sources})
    endif()
    target_link_libraries(${name} PUBLIC beetledeck_settings ${ARG_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${ARG_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
    if(ARG_MOC)
        # Otherwise moc overlooks a file that the glob has just found.
        set_target_properties(${name} PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}")
        add_dependencies(moc_files ${name}_autogen)
    endif()
    if(ARG_PRECOMPILED AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${name} REUSE_FROM precompiled_${ARG_PRECOMPILED})
    endif()
endfunction()
