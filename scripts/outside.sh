#!/usr/bin/env bash
# Uses what is committed as a stranger would: the README's program is built from a git address and
# from the packaged crates, and the program is installed.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# This also builds each package from its archive alone.
cargo package --locked --workspace --exclude=philos-{benches,examples,gui,manual,perft,python,subjects,testkit,train,wasm,wasm-check}
mkdir "$work/packages"
for archive in target/package/philos*.crate; do
    files=$(tar -tzf "$archive")
    for needed in README.md LICENSE-APACHE LICENSE-MIT; do
        grep -q "/$needed$" <<<"$files" || { echo "error: $archive lacks $needed" >&2 && exit 1; }
    done
    ! grep /tests/ <<<"$files" || { echo "error: $archive holds tests" >&2 && exit 1; }
    tar -xzf "$archive" -C "$work/packages"
done

export CARGO_TARGET_DIR=$work/target
play() {
    cargo new --quiet --vcs none "$work/$1"
    printf '%s\n' "${@:2}" >>"$work/$1/Cargo.toml"
    awk '/^```$/ { inside = 0 } inside { print } /^```rust$/ { inside = !seen++ }' README.md >"$work/$1/src/main.rs"
    cargo run --quiet --manifest-path "$work/$1/Cargo.toml" | tail -n 5
}

play by-git "philos = { git = \"file://$root\" }"

patches=()
for package in "$work"/packages/*; do
    name=$(basename "$package")
    patches+=("${name%-*} = { path = \"$package\" }")
done
play by-package 'philos = "0.1"' '[patch.crates-io]' "${patches[@]}"

cargo install --quiet --locked --git "file://$root" --root "$work/installed" philos-cli
"$work/installed/bin/philos" sim maumau --games 4 --seed 1 --seats search:50
