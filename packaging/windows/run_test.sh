#!/usr/bin/env bash
# CTest starts each test program through this. It runs the copy that scripts/try-windows has put among a package's files.
exec wine "${PACKAGE_FOLDER:?run the tests for Windows with scripts/try-windows}/${1##*/}" "${@:2}"
