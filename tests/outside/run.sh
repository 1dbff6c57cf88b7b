#!/usr/bin/env bash
# Runs one of the scripts beside this one on the given jenga, or exits 77 if it lacks a program.
set -euo pipefail

readonly script=$1
export JENGA=$2 PYTHONDONTWRITEBYTECODE=1

skip() {
  echo "Skipped: this test needs $1."
  [[ -z ${JENGA_NO_SKIP:-} ]] || exit 1
  exit 77
}

if [[ $script == viewer ]]; then
  module=selenium programs=(chromium chromedriver)
else
  module=meshio programs=(assimp admesh)
fi
for program in "${programs[@]}"; do
  command -v "$program" >/dev/null || skip "$program"
done
# The python3 on the path may not be the one that has the system's packages.
for python in python3 /usr/bin/python3; do
  "$python" -c "import $module" 2>/dev/null && exec "$python" "$(dirname "$0")/$script.py" -v
done
skip "Python with $module"
