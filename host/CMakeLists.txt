find_package(LibArchive REQUIRED)

beetledeck_target(host MOC PRECOMPILED core LINKS storage games_arena net)
target_link_libraries(host PRIVATE LibArchive::LibArchive)
# These are built in, so that an installed program needs no source tree to write the handouts and the standings.
file(GLOB starters CONFIGURE_DEPENDS ../examples/*.py ../examples/*.cpp)
qt_add_resources(host contest_files PREFIX / BASE ..
                 FILES ${starters} ../docs/users/protocol.md ../resources/contest/standings.css)
