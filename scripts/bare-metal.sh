#!/usr/bin/env bash
# Links examples/bare-metal for a Cortex-M0, checks that it has no allocator, and prints its sizes.
# Where qemu-system-arm is installed it runs the programs too. It needs `nm` and `size` from binutils.
set -euo pipefail
cd "$(dirname "$0")/../examples/bare-metal"

target=thumbv6m-none-eabi
cargo=(../../scripts/toolchain.sh "$target" cargo)
export CARGO_TARGET_DIR=../../target/bare-metal

"${cargo[@]}" --version
"${cargo[@]}" clippy --locked --release -- -D warnings
"${cargo[@]}" build --locked --release

for program in ludo chess; do
    file=$CARGO_TARGET_DIR/$target/release/$program
    symbols=$(nm --demangle "$file")
    if grep -E '__(rust|rdl|rg)_.*alloc|\balloc::|\b(malloc|_?sbrk)\b' <<<"$symbols"; then
        echo "error: $program has these symbols of an allocator" >&2
        exit 1
    fi
    size "$file" | awk -v name="$program" \
        'NR == 2 { printf "\n%s: flash %d bytes, static RAM %d bytes, no allocator\n", name, $1 + $2, $2 + $3 }'
    if command -v qemu-system-arm >/dev/null; then
        timeout 120 "${cargo[@]}" run --quiet --locked --release --bin "$program"
    else
        echo "not run: qemu-system-arm is not installed"
    fi
done
