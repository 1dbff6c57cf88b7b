# shellcheck shell=bash
# What the scripts that build the project share: finding the packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
readonly root
readonly -a debian_packages=(g++ cmake ninja-build libcgal-dev libboost-dev libeigen3-dev catch2
  libcli11-dev libfmt-dev nlohmann-json3-dev libtbb-dev libglpk-dev)

fail() {
  printf 'jenga: %s\n' "$1" >&2
  exit 2
}

# A conda environment that has CGAL is taken to have the rest as well.
uses_apt() {
  [[ ! -d ${CONDA_PREFIX:-/nowhere}/include/CGAL ]] && command -v apt-get >/dev/null &&
    command -v dpkg-query >/dev/null
}

# Installs those of the named Debian packages that are missing.
install_packages() {
  local package
  local -a missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      fail "as root, run: apt-get install ${missing[*]} (docs/install.md has a way without root)"
    as_root=(sudo)
  fi
  printf 'Installing %s\n' "${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true # one dead source need not stop the rest
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null ||
    fail "could not install ${missing[*]}"
}

explain_dependencies() {
  cat >&2 <<'TEXT'
Building needs a C++20 compiler, CMake, Ninja, CGAL, Boost, Eigen, Catch2, CLI11, fmt,
nlohmann-json, oneTBB and GLPK. On any system, and without root, conda-forge has them all:

  micromamba create -n jenga -c conda-forge cxx-compiler cmake ninja cgal-cpp eigen catch2 \
    cli11 fmt nlohmann_json tbb-devel glpk bash coreutils
  micromamba activate jenga
TEXT
}

# configure PRESET FOLDER [CMAKE OPTION...]
configure() {
  local -r preset=$1 folder=$2
  shift 2
  uses_apt && install_packages "${debian_packages[@]}"
  if ! cmake -S "$root" --preset "$preset" "$@" >"$folder/configure.log" 2>&1; then
    cat "$folder/configure.log" >&2
    rm -f "$folder/CMakeCache.txt" "$folder/build.ninja"
    explain_dependencies
    fail 'could not configure the build'
  fi
}

# lock FOLDER, until this shell ends. Both ends of a pipe may be scripts, and only one may build.
lock() {
  mkdir -p "$1"
  if command -v flock >/dev/null && [[ -w $1 ]]; then
    exec 9>"$1/lock"
    flock 9
  fi
}

# build PRESET FOLDER TARGET. Says nothing when there is nothing to do, and leaves stdin and
# stdout alone.
build() (
  local -r preset=$1 folder=$2 target=$3
  exec </dev/null >&2
  lock "$folder"
  [[ -f $folder/CMakeCache.txt && (-f $folder/build.ninja || -f $folder/Makefile) ]] ||
    configure "$preset" "$folder"
  if [[ -f $folder/build.ninja && $(ninja -C "$folder" -n "$target" 2>&1) == *'no work to do'* ]]; then
    return
  fi
  printf 'Building in %s; the first time can take a few minutes\n' "$folder"
  cmake --build "$folder" --target "$target" --parallel "$(jobs_at_once)" || fail 'the build failed'
)

# One for each core, but no more than there are 2 GB of memory: CGAL is slow to compile.
jobs_at_once() {
  local -i cores by_memory
  cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
  by_memory=$(awk '/^MemTotal/ { print int($2 / 1800000) }' /proc/meminfo 2>/dev/null || echo "$cores")
  echo $((by_memory < 1 ? 1 : by_memory < cores ? by_memory : cores))
}
