#!/usr/bin/env bash
# Installs what is missing, builds what has changed, and runs jenga with the given arguments.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/setup.sh"

build default "$root/build" jenga
exec "$root/build/jenga" "$@"
