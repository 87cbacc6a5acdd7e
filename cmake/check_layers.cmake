# Fails the build if an include points the wrong way. Linking alone would miss headers with no code behind them.

function(forbid files included why)
    file(GLOB_RECURSE sources ${ROOT}/${files})
    foreach(source IN LISTS sources)
        file(STRINGS ${source} offending REGEX "^#include [\"<](${included})")
        if(offending)
            message(SEND_ERROR "${source}: ${offending}: ${why}")
        endif()
    endforeach()
endfunction()

forbid(net/* "(games|engine|widgets|app)/" "net knows no game")
forbid(games/* "(engine|widgets|app)/|net/[a-z_]+\\.h|QTcp|QWidget" "games has no sockets and no widgets")
forbid(engine/* "(widgets|app)/|games/(roundup|jigsaw|heist)/|QWidget" "engine serves any task, without widgets")
forbid(widgets/* "app/|games/[a-z]+/referee" "widgets show only what the protocol told")
forbid(games/*pilot* "games/[a-z]+/(referee|vaults|puzzle_maker)" "a pilot knows only what the protocol tells it")
