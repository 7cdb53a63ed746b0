#!/usr/bin/env bash
# Tests the NEON path of the chess generator in an emulator. On Debian it needs the packages
# qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross.
set -euo pipefail
cd "$(dirname "$0")/.."

for program in qemu-aarch64 aarch64-linux-gnu-gcc; do
    if ! command -v "$program" >/dev/null; then
        echo "error: $program is missing; install qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross" >&2
        exit 1
    fi
done

target=aarch64-unknown-linux-gnu
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"

# Without the large tables, the kernel does every position. Unoptimised, the tests' many
# dependencies are built sooner.
mkdir -p target/other
CARGO_PROFILE_TEST_OPT_LEVEL=0 scripts/toolchain.sh "$target" \
    cargo test --locked --package philos-chess --no-default-features --lib \
    --config profile.test.package.philos-chess.opt-level=1 \
    --target "$target" --target-dir target/other -- movegen::simd 2>&1 | tee target/other/neon.log

if grep --quiet SKIPPED target/other/neon.log || ! grep --quiet 'ok. 1 passed' target/other/neon.log; then
    echo "error: the NEON path was not tested" >&2
    exit 1
fi
