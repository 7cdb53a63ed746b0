#!/usr/bin/env bash
# Checks each library alone, so that no other crate turns a feature on for it: with no features, and
# with each one. The oldest Rust that we support does it, and warnings are errors.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=target/other CARGO_BUILD_RUSTFLAGS=-Dwarnings CARGO_PROFILE_DEV_OPT_LEVEL=0

for manifest in crates/*/Cargo.toml; do
    ! grep -q "^publish = false" "$manifest" || continue
    features=$(sed -n '/^\[features\]/,/^$/s/^\([a-z0-9-]*\) = .*/\1/p' "$manifest")
    for feature in "" $features; do
        [ "$feature" != default ] || continue
        echo "$manifest: ${feature:-no features}"
        scripts/toolchain.sh msrv cargo check --quiet --locked \
            --manifest-path "$manifest" --no-default-features --features "$feature"
    done
done
