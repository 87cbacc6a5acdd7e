# Built by the fuzz preset; see scripts/fuzz. Elsewhere they are only compiled, so that they keep up with the code.
foreach(name commands replies)
    if(BEETLEDECK_FUZZING)
        beetledeck_target(fuzz_${name} EXECUTABLE FOLDER ${name} LINKS games_roundup games_jigsaw games_heist)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        beetledeck_target(fuzz_${name} FOLDER ${name} PRECOMPILED core LINKS games_roundup games_jigsaw games_heist)
    endif()
endforeach()
