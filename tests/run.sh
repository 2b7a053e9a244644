#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: tests/run.sh [--sanitize] [--install-only | --build-only] [SUITE...]

With no suite named, it runs all that test the programs themselves:
  unit            the libraries, with cmocka
  protocol        the real server, over sockets
  terminal        the real client, in a terminal emulator
  programs        the command lines, the bot and the shells
  browser         the page, in Chromium and Firefox
  editor          the mod editor, in both
  compatibility   what each release wrote and promised
  balance         the game's targets, by simulation and by bots
Two more need root, and install other people's servers, so they run only when named:
  hosting         with a router, web proxies, OpenSSH, Prometheus and Avahi, in network namespaces
  release         this and deploy/play.sh in a clean root, the images, the .deb files, the downloads,
                  Kubernetes and Litestream; needs micromamba

--sanitize builds with clang, AddressSanitizer and UndefinedBehaviorSanitizer.
--install-only and --build-only stop after that step.
TEXT
}

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../deploy/setup.sh"
cd "$project_root"

packages=(
    "${game_packages[@]}"
    "libcmocka-dev: the unit tests"
    "libvterm-dev: reads the client's screen"
    "openssl: a TLS client that is not ours"
    "zsh: a shell that the game completes in and hooks into"
    "fish: another"
    "python3-pytest: the tests of whole programs"
    "python3-pytest-timeout: ends a test that hangs"
    "python3-pytest-xdist: runs tests side by side"
    "python3-fastjsonschema: checks every message against the schema"
    "python3-jsonschema: checks the schemas themselves"
    "python3-websocket: a WebSocket client that is not ours"
    "zbar-tools: scans the QR codes"
)
browser_packages=(
    "chromium: a real browser"
    "chromium-driver: drives it"
    "firefox-esr: another"
    "fonts-dejavu-core: letters for them"
)
hosting_packages=(
    "haproxy: a proxy in front of the server"
    "caddy: another, which gets certificates"
    "pebble: an authority that hands them out"
    "nginx-light: a third"
    "miniupnpd-nftables: a home router"
    "openssh-server: lets guests in"
    "openssh-client: a guest"
    "prometheus: promtool, which checks the metrics"
    "avahi-daemon: announces arenas"
    "dbus: carries requests to Avahi"
    "iproute2: builds small networks"
    "nftables: cuts them"
    "systemd: checks the unit file"
    "python3-yaml: reads the Compose file"
)
release_packages=(
    "buildah: builds and runs the image"
    "mmdebstrap: makes a clean Debian root"
    "dpkg-dev: builds the packages"
    "file: finds what the packages depend on"
    "qemu-user-static: runs the download for the other processor"
    "haproxy: the way in to the arenas on Kubernetes"
    "iproute2: gives them a network of their own"
    "openssh-client: a guest of the image and the package"
    "python3-yaml: reads the manifests"
)

folder=build/tests-gcc
options=(-DGOLEMIST_TESTS=ON -DGOLEMIST_WERROR="${CI:-OFF}"
    -DGOLEMIST_PAGE_FOLDER="$project_root/build/tests-page")
suites=()
stop=
for argument in "$@"; do
    case $argument in
    --sanitize)
        folder=build/tests-sanitize
        options+=(-DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_C_FLAGS_DEBUG=-O1 -g1"
            "-DGOLEMIST_SANITIZE=address,undefined" -DGOLEMIST_FUZZ=ON)
        packages+=("clang: the second compiler" "llvm: names the lines in a sanitizer's report")
        ;;
    --install-only | --build-only) stop=$argument ;;
    unit | protocol | terminal | programs | browser | editor | compatibility | balance) suites+=("$argument") ;;
    hosting) suites+=(hosting) && packages+=("${hosting_packages[@]}") ;;
    release) suites+=(release) && packages+=("${release_packages[@]}") ;;
    --help | -h) usage && exit 0 ;;
    *) usage >&2 && exit 2 ;;
    esac
done
[[ ${#suites[@]} -gt 0 ]] || suites=(unit protocol terminal programs browser editor compatibility balance)
if [[ ${suites[*]} =~ browser|editor|hosting ]]; then
    packages+=("${browser_packages[@]}")
fi

install_packages "${packages[@]}"
if [[ ${suites[*]} =~ browser ]]; then
    command -v npm >/dev/null || install_packages "npm: installs axe-core, which checks the page"
    npm install --prefix tests/browser --no-package-lock --no-audit --no-fund --loglevel error
fi
if [[ $folder == *sanitize ]] && command -v apt-cache >/dev/null; then
    # Newer releases keep the sanitizers apart from the compiler, under its version number.
    runtime=libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev
    if ! compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.asan*" >/dev/null; then
        install_packages "$runtime: the sanitizers"
    fi
fi
[[ $stop != --install-only ]] || exit 0
build "$folder" "${options[@]}"
[[ $stop != --build-only ]] || exit 0

python_suites=()
for suite in "${suites[@]}"; do
    if [[ $suite == unit ]]; then
        (cd "$folder" && ctest --parallel "$(nproc)" --output-on-failure --no-tests=error)
    else
        python_suites+=("tests/$suite")
    fi
done
if [[ ${#python_suites[@]} -gt 0 ]]; then
    # The system's Python is the one that sees the packages above. The tests mostly wait, on
    # commits and on each other's programs, so more of them run than there are cores.
    GOLEMIST_TEST_BIN=$project_root/$folder/bin /usr/bin/python3 -m pytest -q \
        --numprocesses "$(($(nproc) + 2))" "${python_suites[@]}"
fi
