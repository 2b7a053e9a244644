#!/usr/bin/env bash
# Installs what is missing, builds, and starts the game. Arguments go on to the game:
#   deploy/play.sh            deploy/play.sh host            deploy/play.sh join HOST
set -euo pipefail

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

install_packages "${game_packages[@]}"
build "$project_root/build"
exec "$project_root/build/bin/golemist" "$@"
