find_package(Boost CONFIG REQUIRED)
find_package(LibArchive REQUIRED)

beetledeck_target(games_common FOLDER common PRECOMPILED core LINKS base net_wire)
beetledeck_target(games_arena FOLDER arena PRECOMPILED core LINKS games_common)
target_link_libraries(games_arena PRIVATE Boost::headers)
add_subdirectory(jigsaw/solver)
beetledeck_target(games_roundup FOLDER roundup PRECOMPILED core LINKS games_common)
beetledeck_target(games_jigsaw FOLDER jigsaw EXCEPT solver PRECOMPILED core
                  LINKS games_common jigsaw_solver Qt6::Gui LibArchive::LibArchive)
beetledeck_target(games_heist FOLDER heist PRECOMPILED core LINKS games_common)
beetledeck_target(games_drills FOLDER drills PRECOMPILED core LINKS games_common)
