#!/usr/bin/env bash
# Plays the golden games in WebAssembly under Node, and compares them with the stored records.
# It is built with simd128, and checks the chess kernel against the published perft counts too.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

target=wasm32-unknown-unknown
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Ctarget-feature=+simd128
# Unoptimised, it is built sooner and has overflow checks, which a 32-bit target needs most.
CARGO_PROFILE_TEST_OPT_LEVEL=0 scripts/toolchain.sh "$target" \
    cargo build --locked --profile test --package philos-wasm-check --target "$target" --target-dir target/other

node --eval '
    const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
    const { memory, philos_golden_games, philos_check_perft } = new WebAssembly.Instance(module).exports;
    console.log(philos_check_perft(), "perft counts are right in WebAssembly");
    const start = philos_golden_games();
    const bytes = new Uint8Array(memory.buffer, start);
    fs.writeFileSync(process.argv[2], bytes.subarray(0, bytes.indexOf(0)));
' "target/other/$target/debug/philos_wasm_check.wasm" target/other/golden.txt

diff <(grep --no-filename . crates/philos/tests/golden/*.txt) <(grep . target/other/golden.txt)
echo "$(grep -c '^philos 1' target/other/golden.txt) golden games are the same in WebAssembly"
