find_package(QCustomPlotQt6 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(igraph REQUIRED IMPORTED_TARGET igraph)

beetledeck_target(widgets_common MOC FOLDER common PRECOMPILED widgets
                  LINKS games_common net Qt6::Concurrent Qt6::Widgets)
target_link_libraries(widgets_common PRIVATE Qt6::Svg)
file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/tools/*.svg)
qt_add_resources(widgets_common tool_icons PREFIX / BASE ../resources FILES ${icons})
beetledeck_target(widgets_panels MOC FOLDER panels PRECOMPILED widgets LINKS widgets_common session)
target_link_libraries(widgets_panels PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
beetledeck_target(widgets_shell MOC FOLDER shell PRECOMPILED widgets LINKS widgets_panels)
beetledeck_target(widgets_hosting MOC FOLDER hosting PRECOMPILED widgets LINKS widgets_shell)

beetledeck_target(widgets_roundup MOC FOLDER roundup PRECOMPILED widgets
                  LINKS widgets_common games_roundup PkgConfig::igraph)
beetledeck_target(widgets_jigsaw MOC FOLDER jigsaw PRECOMPILED widgets LINKS widgets_common games_jigsaw)
beetledeck_target(widgets_heist MOC FOLDER heist PRECOMPILED widgets LINKS widgets_common games_heist)
beetledeck_target(widgets_drills MOC FOLDER drills PRECOMPILED widgets LINKS widgets_panels games_drills)
