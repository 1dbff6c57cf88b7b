#!/usr/bin/env bash
# Installs what is missing, builds the module if it has changed, and runs Python with the given
# arguments and `jenga` importable. PYTHON chooses the interpreter for the first build.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/setup.sh"

# It shares the program's build folder, so that the libraries are compiled once.
readonly builds=$root/build
(
  lock "$builds"
  if uses_apt; then install_packages python3-dev python3-numpy pybind11-dev; fi
  if grep -qs '^JENGA_BUILD_PYTHON:BOOL=ON' "$builds/CMakeCache.txt"; then exit; fi
  # Debian's packages are for Debian's Python, which need not be the first on the path.
  if uses_apt; then default=/usr/bin/python3; else default=python3; fi
  python=$(command -v "${PYTHON:-$default}") || fail "there is no ${PYTHON:-$default}"
  configure default "$builds" -DJENGA_BUILD_PYTHON=ON -DPython_EXECUTABLE="$python"
)
build default "$builds" jenga_python
PYTHONPATH=$builds/python${PYTHONPATH:+:$PYTHONPATH} \
  exec "$(sed -n 's/^Python_EXECUTABLE:[A-Z]*=//p' "$builds/CMakeCache.txt")" "$@"
