# shellcheck shell=bash
# Installing packages and building, for play.sh, tests/run.sh and .ci/run to source.
# A package is written "name: what it is for".

project_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

server_packages=(
    "gcc: the C compiler"
    "libc6-dev: the C library"
    "cmake: describes the build"
    "make: runs the build"
    "pkg-config: finds the libraries"
    "libuv1-dev: networking and timers"
    "libcjson-dev: JSON, for the protocol and the game's data"
    "libsqlite3-dev: saves progress"
    "libzstd-dev: compresses replays"
    "libpng-dev: contact sheets of the art"
    "libsodium-dev: passwords, tokens and dice"
    "libssl-dev: encrypted connections"
    "libutf8proc-dev: names in any script"
    "libicu-dev: tells names that look alike"
    "uthash-dev: hash tables and lists"
    "libmicrohttpd-dev: health and metrics over HTTP"
    "libavahi-client-dev: finds arenas on the LAN"
    "libminiupnpc-dev: opens a router's port when asked to, by UPnP"
    "libnatpmp-dev: or by NAT-PMP"
    "libhttp-parser-dev: reads browsers' requests"
    "libwslay-dev: speaks WebSocket to them"
    "libqrencode-dev: links that a phone can scan"
    "clang: compiles the game for browsers, to WebAssembly"
    "lld: links that"
    "wasi-libc: its C library"
    "libclang-rt-dev-wasm32: its arithmetic helpers"
    "dpkg-dev: unpacks the sources of three small libraries for it"
    "esbuild: bundles the page around it"
)

# shellcheck disable=SC2034 # read by the scripts that source this one
game_packages=(
    "${server_packages[@]}"
    "libncurses-dev: draws the game"
    "ncurses-term: describes terminals with true colour"
    "libopenal-dev: plays its sounds"
    "scdoc: the manual pages"
)

is_installed() {
    # A name may also be provided by another package, as pkgconf provides pkg-config.
    # shellcheck disable=SC2016 # the dollars are dpkg's
    dpkg-query -W -f '${db:Status-Status}, ${Package}, ${Provides},\n' 2>/dev/null |
        grep -E "^installed,(.*,)? ${1//+/\\+}[, ]" >/dev/null
}

as_root() {
    if [[ $EUID -eq 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Installing needs root, and sudo is missing. As root, run: $*" >&2
        return 1
    fi
}

# install_packages PACKAGE...: installs those that are missing, saying what and why.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. The build needs:" >&2
        printf '  %s\n' "$@" >&2
        return 0
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "${package%%:*}" || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    echo "Installing with apt-get:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    # Standard input is left alone: it may be a pipe that is meant for the game.
    as_root apt-get update -qq </dev/null >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]%%:*}" </dev/null >/dev/null
}

# Reads a build's output, and on a terminal keeps its latest "42%" or "7/300" on one line.
show_progress() {
    local line
    while IFS= read -r line; do
        if [[ -t 2 && $line =~ ^\[\ *([0-9]+(%|/[0-9]+))\] ]]; then
            printf '\r%-12s' "${BASH_REMATCH[1]}" >&2
        fi
    done
    [[ ! -t 2 ]] || printf '\r%12s\r' '' >&2
}

# build FOLDER [CMAKE OPTION...]: configures and builds. Prints the details only on a failure.
build() {
    local folder=$1
    shift
    mkdir -p "$folder"
    # The page needs source packages, which only apt can fetch.
    command -v apt-get >/dev/null || set -- -DGOLEMIST_PAGE=OFF "$@"
    [[ -x $folder/bin/golemistd ]] || echo "Building in $folder. This takes a few minutes, once." >&2
    if ! (
        set -o pipefail
        {
            cmake -S "$project_root" -B "$folder" "$@" &&
                cmake --build "$folder" --parallel "$(nproc)"
        } </dev/null 2>&1 | tee "$folder/build.log" | show_progress
    ); then
        grep -v -E '^\[ *[0-9]+%\]' "$folder/build.log" | tail -n 60 >&2
        echo "The build failed. All of its output is in $folder/build.log." >&2
        return 1
    fi
}
