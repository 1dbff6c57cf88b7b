#!/usr/bin/env bash
# walls.sh COMPILER OWN FOLDER...: with these folders to include from, a target must see the private
# headers of its own top folder and of game/base/, and no others.
set -euo pipefail

readonly compiler=$1 own=$2
shift 2
cd "$(dirname "$0")/../.."

find game geometry tools tests -name '*.hpp' -not -path '*/include/*' | while read -r header; do
  if [[ $header == "$own"/* || $header == game/base/* ]]; then wrong='!'; else wrong=''; fi
  printf '#if %s__has_include(<%s>)\n#error %s%s\n#endif\n' "$wrong" "$header" "$wrong" "$header"
done | "$compiler" -fsyntax-only -x c++ "${@/#/-I}" -

# A relative path would climb over any wall.
if grep -rnE '#include *["<][^">]*\.\./' "$own"; then exit 1; fi
echo "$own sees only its own private headers and game/base/."
