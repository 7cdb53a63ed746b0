#!/usr/bin/env bash
# Runs fuzz targets, by default all, for FUZZ_SECONDS each (180). It needs `cargo install cargo-fuzz`.
#
#     scripts/fuzz.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/../fuzz"

[ -d corpus ] || cargo run --locked --package philos-fuzz-games --bin seeds
if [ $# = 0 ]; then
    mapfile -t all < <(cargo fuzz list)
    set -- "${all[@]}"
fi

status=0
for target in "$@"; do
    echo "==> $target"
    cargo fuzz run --sanitizer "${FUZZ_SANITIZER:-none}" --debug-assertions --codegen-units 16 "$target" -- \
        -dict="corpus/$target.dict" -max_total_time="${FUZZ_SECONDS:-180}" -max_len=8192 -timeout=20 \
        -verbosity=0 -print_final_stats=1 || status=1
done
exit $status
