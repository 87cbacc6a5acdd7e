find_package(hwy REQUIRED)
find_package(JPEG REQUIRED)

# The weights become an initialiser list, so that the programs need no file at run time.
set(weights ${PROJECT_SOURCE_DIR}/resources/jigsaw/seam_weights.bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
file(READ ${weights} words HEX)
string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1,\n" words ${words})
file(CONFIGURE OUTPUT generated/seam_weights.inc CONTENT "${words}")

beetledeck_target(jigsaw_solver LINKS Qt6::Gui hwy::hwy JPEG::JPEG)
target_include_directories(jigsaw_solver PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
# With these the compiler makes vector code of the loops marked "omp simd". They link no OpenMP library.
target_compile_options(jigsaw_solver PRIVATE "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fopenmp-simd;-fno-math-errno>")
# Highway includes this file once for each instruction set.
set_source_files_properties(seams/vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# No harness reaches it, and Clang takes minutes to instrument it.
if(BEETLEDECK_FUZZING)
    set_source_files_properties(seams/vector_kernels.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
