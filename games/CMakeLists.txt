add_subdirectory(jigsaw/solver)
