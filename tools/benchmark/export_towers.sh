#!/usr/bin/env bash
# export_towers.sh each|loop LIST writes an OFF file for each tower in the list, by one run of jenga
# or by a run for each. It prints a checksum of the files, and its time, as jenga_baseline does.
set -euo pipefail

export_each() { "$JENGA" export --each "$1" -o 'exported/t-{i}.off'; }

export_loop() {
  local tower number=0
  while read -r tower; do
    "$JENGA" export "$tower" -o "exported/t-$((++number)).off" || return
  done <"$1"
}

rm -rf exported
mkdir exported
TIMEFORMAT=%R
seconds=$({ time "export_$1" "$2" >/dev/null 2>&1; } 2>&1)
echo checksum,seconds
echo "$(cksum exported/*.off | cut -d ' ' -f 1 | sort | cksum),$seconds"
