#!/usr/bin/env bash
# Runs a command with a `cargo` that can build for a target, or is the oldest Rust that we support.
#
#     scripts/toolchain.sh msrv cargo check --workspace
#     scripts/toolchain.sh wasm32-unknown-unknown cargo build -p philos --target wasm32-unknown-unknown
#     scripts/toolchain.sh thumbv6m-none-eabi cargo build -p philos-ludo --no-default-features --target thumbv6m-none-eabi
#
# It takes what is installed, if that will do. Otherwise micromamba installs that oldest Rust from
# conda-forge under target/toolchains, once for all uses (2.7 GB).
set -euo pipefail

if [ $# -lt 2 ]; then
    echo "usage: $0 msrv|TARGET COMMAND..." >&2
    exit 2
fi
wanted=$1
shift

root=$(cd "$(dirname "$0")/.." && pwd)
msrv=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' "$root/Cargo.toml")

case $wanted in
msrv)
    installed=$(rustup toolchain list 2>/dev/null | awk -v name="^${msrv}[.-]" '$1 ~ name { print $1; exit }' || true)
    [ -z "$installed" ] || exec rustup run "$installed" "$@"
    remedy="rustup toolchain install $msrv"
    ;;
*)
    if ! libraries=$(rustc --print target-libdir --target "$wanted" 2>/dev/null); then
        echo "error: \`$wanted\` is neither \`msrv\` nor a target that rustc knows" >&2
        exit 2
    fi
    [ ! -d "$libraries" ] || exec "$@"
    remedy="rustup target add $wanted"
    ;;
esac

case $wanted in
msrv | wasm32-unknown-unknown | aarch64-unknown-linux-gnu) ;;
# conda-forge has no library for a target without an operating system, so cargo builds one.
*-none | *-none-*) export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core,alloc ;;
*)
    echo "error: the target $wanted is not installed; run \`$remedy\`" >&2
    exit 1
    ;;
esac

prefix=$root/target/toolchains/$msrv.0
if [ ! -e "$prefix/complete" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "error: no Rust here serves for $wanted; run \`$remedy\`, or install micromamba" >&2
        exit 1
    fi
    echo "Installing Rust $msrv.0 in $prefix" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
        {rust,rust-src,rust-std-wasm32-unknown-unknown}="$msrv.0" >&2
    touch "$prefix/complete"
fi
if [[ $wanted == aarch64-* && ! -d $prefix/lib/rustlib/$wanted ]]; then
    micromamba install --yes --quiet --prefix "$prefix" --channel conda-forge "rust-std-$wanted=$msrv.0" >&2
fi
PATH=$prefix/bin:$PATH exec "$@"
