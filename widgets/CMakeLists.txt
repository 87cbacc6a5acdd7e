find_package(QCustomPlotQt6 REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

beetledeck_target(widgets_common MOC FOLDER common PRECOMPILED widgets
                  LINKS games_common net Qt6::Concurrent Qt6::Widgets)
# The icons are rendered now, so that the programs need no SVG library. They are scaled down when they are drawn.
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ../resources/icons/tools/*.svg)
foreach(drawing IN LISTS drawings)
    string(REGEX REPLACE "svg$" "png" icon ${CMAKE_CURRENT_BINARY_DIR}/${drawing})
    cmake_path(GET icon PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${icon} DEPENDS ../resources/${drawing} VERBATIM
                       COMMAND ${RSVG_CONVERT} -w 96 -h 96 -o ${icon} ${PROJECT_SOURCE_DIR}/resources/${drawing})
    list(APPEND icons ${icon})
endforeach()
qt_add_resources(widgets_common tool_icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})
beetledeck_target(widgets_panels MOC FOLDER panels PRECOMPILED widgets LINKS widgets_common session)
target_link_libraries(widgets_panels PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
# Without it, connect() cannot find the signals of a DLL.
target_compile_definitions(widgets_panels PRIVATE QCUSTOMPLOT_USE_LIBRARY)
beetledeck_target(widgets_shell MOC FOLDER shell PRECOMPILED widgets LINKS widgets_panels)
beetledeck_target(widgets_hosting MOC FOLDER hosting PRECOMPILED widgets LINKS widgets_shell)

beetledeck_target(widgets_roundup MOC FOLDER roundup PRECOMPILED widgets LINKS widgets_common games_roundup)
beetledeck_target(widgets_jigsaw MOC FOLDER jigsaw PRECOMPILED widgets LINKS widgets_common games_jigsaw)
beetledeck_target(widgets_heist MOC FOLDER heist PRECOMPILED widgets LINKS widgets_common games_heist)
beetledeck_target(widgets_drills MOC FOLDER drills PRECOMPILED widgets LINKS widgets_panels games_drills)
