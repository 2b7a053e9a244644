#!/usr/bin/env bash
# deploy/image-program.sh FOLDER PROGRAM, for the Dockerfile: builds one program, and lists in
# FOLDER/packages the packages of the libraries that it loads.
set -euo pipefail

cmake --build "$1" --parallel "$(nproc)" --target "$2"
strip "$1/bin/$2"
objdump -p "$1/bin/$2" | awk '$1 == "NEEDED" { print "*/" $2 }' |
    xargs dpkg-query --search | cut -d: -f1 | sort -u >"$1/packages"
