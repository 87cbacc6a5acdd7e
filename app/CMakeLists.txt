beetledeck_target(app_common PRECOMPILED core LINKS engine games_roundup games_jigsaw games_heist)
target_compile_definitions(app_common PRIVATE BEETLEDECK_VERSION="${PROJECT_VERSION}")

beetledeck_target(beetledeck-cli EXECUTABLE FOLDER cli PRECOMPILED core LINKS app_common games_arena)
