find_package(benchmark REQUIRED)

beetledeck_target(benchmark_jigsaw EXECUTABLE FOLDER jigsaw LINKS games_jigsaw benchmark::benchmark_main)
