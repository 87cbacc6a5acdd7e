find_package(CLI11 REQUIRED)

beetledeck_target(app_common EXCEPT cli console launcher PRECOMPILED core
                  LINKS session games_roundup games_jigsaw games_heist games_drills)
target_link_libraries(app_common PRIVATE CLI11::CLI11)
target_compile_definitions(app_common PRIVATE BEETLEDECK_VERSION="${PROJECT_VERSION}")
qt_add_translations(app_common TS_FILES ../translations/beetledeck_en.ts ../translations/beetledeck_pl.ts
                    LRELEASE_OPTIONS -silent)

beetledeck_target(beetledeck-cli EXECUTABLE FOLDER cli PRECOMPILED core LINKS app_common games_arena)

beetledeck_target(app_console MOC FOLDER console PRECOMPILED widgets
                  LINKS app_common widgets_hosting widgets_roundup widgets_jigsaw widgets_heist widgets_drills)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(app_console manual PREFIX / BASE .. FILES ${manual})
beetledeck_target(beetledeck EXECUTABLE FOLDER launcher LINKS app_console)
qt_add_resources(beetledeck icons PREFIX / BASE ../resources FILES ../resources/icons/beetledeck.png)

if(WIN32)
    enable_language(RC)
    find_package(Python3 REQUIRED)
    set(picture ${PROJECT_SOURCE_DIR}/resources/icons/beetledeck.png)
    add_custom_command(OUTPUT beetledeck.ico DEPENDS ${picture} VERBATIM COMMAND Python3::Interpreter -c
                       "from PIL import Image; Image.open('${picture}').save('beetledeck.ico')")
    configure_file(../packaging/windows/beetledeck.rc.in beetledeck.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/beetledeck.rc PROPERTIES
                                OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/beetledeck.ico)
    foreach(program beetledeck beetledeck-cli)
        target_sources(${program} PRIVATE beetledeck.rc)
        target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endforeach()
    # It opens no terminal.
    set_target_properties(beetledeck PROPERTIES WIN32_EXECUTABLE ON)
endif()
