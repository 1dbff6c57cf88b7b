#!/usr/bin/env bash
# Builds and runs the benchmark. To run only some jobs, give the like of --benchmark_filter=genus.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../setup.sh"

if uses_apt; then install_packages python3-dev pybind11-dev; fi
build benchmark "$root/build-benchmark" all
cd "$root/build-benchmark/tools/benchmark"
if [[ ! -d node_modules/manifold-3d ]] && command -v npm >/dev/null; then
  echo 'Installing manifold-3d from npm, in the build folder' >&2
  npm install --prefix . --silent --ignore-scripts manifold-3d@3 >&2 || true # then it is skipped
fi
export JENGA=$root/build-benchmark/jenga PYTHONPATH=$root/build-benchmark/python
exec "$(<python.txt)" "$root/tools/benchmark/benchmark.py" "$@"
