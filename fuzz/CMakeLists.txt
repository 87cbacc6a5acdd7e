# The fuzz preset links libFuzzer; see scripts/fuzz. Every other build replays the seeds, as a test.
foreach(name commands replies)
    beetledeck_target(fuzz_${name} EXECUTABLE FOLDER ${name} PRECOMPILED core
                      LINKS games_roundup games_jigsaw games_heist)
    if(BEETLEDECK_FUZZING)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE replay_main.cpp)
        add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name}/seeds)
    endif()
endforeach()
