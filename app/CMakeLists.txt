beetledeck_target(app_common PRECOMPILED core LINKS engine games_roundup games_jigsaw games_heist)
target_compile_definitions(app_common PRIVATE BEETLEDECK_VERSION="${PROJECT_VERSION}")

beetledeck_target(beetledeck-cli EXECUTABLE FOLDER cli PRECOMPILED core LINKS app_common games_arena)

beetledeck_target(app_console MOC FOLDER console PRECOMPILED widgets
                  LINKS app_common widgets_roundup widgets_jigsaw widgets_heist)
beetledeck_target(beetledeck EXECUTABLE FOLDER launcher PRECOMPILED widgets LINKS app_console)
