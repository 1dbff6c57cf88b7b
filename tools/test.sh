#!/usr/bin/env bash
# Installs what is missing, builds what has changed, and runs every test. Arguments go to ctest.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/setup.sh"

build default "$root/build" all
exec ctest --test-dir "$root/build" --output-on-failure --no-tests=error \
  --parallel "$(jobs_at_once)" "$@"
