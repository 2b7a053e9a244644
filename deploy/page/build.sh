#!/usr/bin/env bash
# deploy/page/build.sh FOLDER VERSION [CMAKE OPTION...]: builds the files of the page, in FOLDER.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
folder=$1
version=$2
shift 2

# Unpacks source packages into $folder/sources. It keeps its own lists of them, made from the
# system's lists of binary packages, so it needs no root and changes nothing outside the folder.
fetch_sources() {
    local apt=$folder/apt list name
    rm -rf "$apt"
    mkdir -p "$apt"/{parts,lists/partial,sources}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $list ]] || continue
        sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
            >"$apt/parts/${list##*/}"
    done
    local options=(-qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$apt/parts"
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    # Other people's archives often have no sources. A missing one that matters fails just below.
    apt-get "${options[@]}" update || true
    for name in "$@"; do
        (cd "$apt" && apt-get "${options[@]}" source --download-only "$name")
        dpkg-source --extract --no-check "$apt/$name"_*.dsc "$apt/sources/$name" >/dev/null
    done
    mv "$apt/sources" "$folder/sources"
    rm -rf "$apt"
}

mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
# Builds that share the folder take turns.
exec 9<"$folder"
flock 9
[[ -d $folder/sources ]] || fetch_sources cjson utf8proc libsodium
# The flags of the build around this one are for another machine.
unset CC CFLAGS LDFLAGS MAKEFLAGS MFLAGS MAKELEVEL
cmake -S "$here" -B "$folder" -DGOLEMIST_VERSION="$version" "$@"
cmake --build "$folder" --parallel "$(nproc)"
