#!/usr/bin/env bash
# Builds and runs the benchmark. Arguments go to Google Benchmark, as in --benchmark_filter=genus.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../setup.sh"

if uses_apt; then install_packages libbenchmark-dev python3-dev pybind11-dev; fi
build benchmark "$root/build-benchmark" all
cd "$root/build-benchmark/tools/benchmark"
if [[ ! -d node_modules/manifold-3d ]] && command -v npm >/dev/null; then
  echo 'Installing manifold-3d from npm, in the build folder' >&2
  npm install --prefix . --silent --ignore-scripts manifold-3d@3 >&2 || true # then it is skipped
fi
# Shuffled, so that a slow spell of the machine falls on both sides of a ratio.
exec ./jenga_benchmark --benchmark_enable_random_interleaving=true "$@"
