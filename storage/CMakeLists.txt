find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

beetledeck_target(storage PRECOMPILED core LINKS games_common Qt6::Sql)
target_link_libraries(storage PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB)
