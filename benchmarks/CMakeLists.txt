find_package(benchmark REQUIRED)

beetledeck_target(benchmark_jigsaw EXECUTABLE FOLDER jigsaw EXCEPT doubts LINKS games_jigsaw benchmark::benchmark_main)
beetledeck_target(benchmark_doubts EXECUTABLE FOLDER jigsaw/doubts PRECOMPILED core LINKS games_jigsaw)
beetledeck_target(benchmark_drills EXECUTABLE FOLDER drills PRECOMPILED core LINKS games_drills benchmark::benchmark_main)
beetledeck_target(benchmark_engine EXECUTABLE FOLDER engine PRECOMPILED core LINKS app_common)
beetledeck_target(benchmark_funnel EXECUTABLE FOLDER roundup PRECOMPILED core LINKS engine games_roundup)
beetledeck_target(benchmark_console EXECUTABLE FOLDER console PRECOMPILED widgets LINKS app_console)
beetledeck_target(benchmark_day EXECUTABLE FOLDER day PRECOMPILED widgets LINKS app_console)
