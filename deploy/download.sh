#!/usr/bin/env bash
# deploy/download.sh [x86_64] [aarch64]: builds build/downloads/golemist-VERSION-linux-MACHINE.tar.gz,
# by default for both. Each holds the three programs and every library that they need but the C
# and C++ runtimes.
#
# Both are built against Debian 12's libraries, unpacked into a folder, so the result does not
# depend on the machine that builds it. The page is built once, and shared.
set -euo pipefail

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

output=$project_root/build/downloads
programs=(golemistd golemist golemist-bot)
runtimes='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so.*)$'
declare -A debian_name=([x86_64]=amd64 [aarch64]=arm64)

# unpack_libraries MACHINE ROOT: fetches the libraries of setup.sh's list. Nothing in them is run.
unpack_libraries() {
    local machine=$1 root=$2 package link libraries=libgcc-12-dev
    for package in "${game_packages[@]%%:*}"; do
        [[ $package != @(lib*-dev|uthash-dev) ]] || libraries+=,$package
    done
    [[ ! -f $root/libraries || $(<"$root/libraries") != "$libraries" ]] || return 0
    rm -rf "$root"
    mmdebstrap --quiet --mode=chrootless --skip=check/qemu,check/chrootless --variant=extract \
        --architectures="${debian_name[$machine]}" --include="$libraries" bookworm "$root"
    # A link to /lib must stay inside the folder.
    find "$root" -type l -lname '/*' | while read -r link; do
        ln -sfn "$root$(readlink "$link")" "$link"
    done
    echo "$libraries" >"$root/libraries"
}

# compile MACHINE ROOT FOLDER. An RPATH, unlike a RUNPATH, also serves the libraries' own needs.
compile() {
    local machine=$1 root=$2 folder=$3
    PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_PATH='' \
        PKG_CONFIG_LIBDIR=$root/usr/lib/$machine-linux-gnu/pkgconfig:$root/usr/share/pkgconfig \
        cmake -S "$project_root" -B "$folder" -DCMAKE_SYSTEM_NAME=Linux \
        -DCMAKE_SYSTEM_PROCESSOR="$machine" -DCMAKE_SYSROOT="$root" -DCMAKE_C_COMPILER=clang \
        -DCMAKE_C_COMPILER_TARGET="$machine-linux-gnu" -DCMAKE_SKIP_RPATH=ON \
        -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER \
        -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=lld -s -Wl,--disable-new-dtags,-rpath,'\$ORIGIN/../lib'" \
        -DGOLEMIST_PAGE_FOLDER="$output/page" &&
        cmake --build "$folder" --parallel "$(nproc)" --target "${programs[@]}"
}

# add_libraries MACHINE ROOT BUNDLE FILE: copies what FILE needs, and what that needs.
add_libraries() {
    local machine=$1 root=$2 bundle=$3 name
    for name in $(readelf --dynamic "$4" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'); do
        [[ ! $name =~ $runtimes && ! -e $bundle/lib/$name ]] || continue
        cp -L "$(find "$root"/{usr/,}lib/"$machine-linux-gnu" -name "$name" -print -quit)" "$bundle/lib/"
        add_libraries "$machine" "$root" "$bundle" "$bundle/lib/$name"
    done
}

# add_licences ROOT BUNDLE: those of all the libraries that it was built against.
add_licences() {
    local file
    for file in "$1"/usr/share/doc/{lib,zlib}*/copyright; do
        [[ ! -f $file ]] || cp -L "$file" "$2/licences/$(basename "$(dirname "$file")")"
    done
}

make_download() {
    local machine=$1 root=$output/$1/root folder=$output/$1/build program
    echo "Building for $machine. This takes a few minutes." >&2
    mkdir -p "$folder"
    unpack_libraries "$machine" "$root"
    if ! compile "$machine" "$root" "$folder" >"$folder/build.log" 2>&1; then
        tail -n 40 "$folder/build.log" >&2
        echo "The build failed. All of its output is in $folder/build.log." >&2
        return 1
    fi
    local version name bundle
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$folder/CMakeCache.txt")
    name=golemist-$version-linux-$machine
    bundle=$output/$machine/$name
    rm -rf "$bundle"
    mkdir -p "$bundle"/{bin,lib,licences}
    for program in "${programs[@]}"; do
        cp "$folder/bin/$program" "$bundle/bin/"
        add_libraries "$machine" "$root" "$bundle" "$bundle/bin/$program"
    done
    add_licences "$root" "$bundle"
    cp -r "$project_root"/{README.md,CHANGELOG.md,docs} "$bundle/"
    tar --create --gzip --owner=0 --group=0 --file "$output/$name.tar.gz" -C "$output/$machine" "$name"
    echo "$output/$name.tar.gz"
}

[[ $# -gt 0 ]] || set -- x86_64 aarch64
for machine in "$@"; do
    if [[ ! $machine =~ ^(x86_64|aarch64)$ ]]; then
        echo "Usage: deploy/download.sh [x86_64] [aarch64]" >&2
        exit 2
    fi
done
install_packages "${game_packages[@]}" \
    "mmdebstrap: fetches each processor's libraries" \
    "debian-archive-keyring: checks their signatures"
for machine in "$@"; do
    make_download "$machine"
done
