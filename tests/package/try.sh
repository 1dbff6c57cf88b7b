#!/usr/bin/env bash
# Builds and runs the example in docs/library.md outside the checkout.
#
#   try.sh install BUILD   against `cmake --install` of that build folder, whose program it runs too
#   try.sh fetch           through FetchContent, from the last commit
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd -P)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# block LANGUAGE NUMBER
block() {
  awk -v opening="\`\`\`$1" -v wanted="$2" \
    '/^```/ { inside = $0 == opening && ++seen == wanted; next } inside' "$root/docs/library.md"
}

block cpp 1 >"$work/example.cpp"
if [[ $1 == install ]]; then
  cmake --install "$2" --prefix "$work/prefix" >/dev/null
  "$work/prefix/bin/jenga" verify --n 2..6 --k 2..6 >/dev/null
  block cmake 1 >"$work/CMakeLists.txt"
  # Each public header must compile alone, and jenga::game must be enough for its own.
  for header in "$work"/prefix/include/jenga/*/*.hpp; do
    library=$(basename "$(dirname "$header")")
    echo "#include <jenga/$library/${header##*/}>" >"$work/${library}_${header##*/}.cpp"
  done
  # No link in the installed manual may be dead.
  find "$work/prefix/share/doc" -name '*.md' | while read -r page; do
    { grep -oE '(\]\(|src=")[^)"#:]+[)"#]' "$page" || true; } |
      sed -E 's/^(\]\(|src=")//; s/.$//' | while read -r link; do
      [[ -e $(dirname "$page")/$link ]] || { echo "$page has a dead link to $link" && exit 1; }
    done
  done
  # Finding the package must leave the user's own setting alone.
  cat >>"$work/CMakeLists.txt" <<'END'
if(NOT CGAL_DATA_DIR STREQUAL "$ENV{CGAL_DATA_DIR}")
  message(FATAL_ERROR "CGAL_DATA_DIR became ${CGAL_DATA_DIR}")
endif()
END
  export CGAL_DATA_DIR=$work
  for library in game geometry; do
    echo "file(GLOB sources ${library}_*.cpp)
      add_library($library OBJECT \${sources})
      target_link_libraries($library PRIVATE jenga::$library)" >>"$work/CMakeLists.txt"
  done
  options=("-DCMAKE_PREFIX_PATH=$work/prefix")
else
  block cmake 1 | while IFS= read -r line; do
    if [[ $line == find_package* ]]; then block cmake 2; else echo "$line"; fi
  done | sed "s|file:///path/to/jenga|file://$root|" >"$work/CMakeLists.txt"
  options=(-DCMAKE_DISABLE_FIND_PACKAGE_{Catch2,CLI11,GLPK}"=ON" --no-warn-unused-cli)
fi

cmake -S "$work" -B "$work/build" "${options[@]}"
cmake --build "$work/build" --parallel 2
diff <(block text 1) <(cd "$work" && build/example)
echo "The example prints what the manual shows."
