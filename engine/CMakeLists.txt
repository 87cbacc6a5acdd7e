find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

beetledeck_target(engine MOC PRECOMPILED core LINKS games_arena games_common net Qt6::Sql)
target_link_libraries(engine PRIVATE Qt6::DBus tomlplusplus::tomlplusplus ZLIB::ZLIB)
