#!/usr/bin/env bash
# Fails if the public API of any library crate breaks a program that was written against COMMIT.
#
#     scripts/compare-api.sh COMMIT
#
# It does so in two ways, as each misses some breaks. cargo-semver-checks compares every public item,
# but not its types; and that commit's own program, examples and tests are compiled against today's
# libraries, with every feature that those had. It needs `cargo install cargo-semver-checks --locked`.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# != 1 ] || ! commit=$(git rev-parse --verify --quiet "$1^{commit}"); then
    echo "usage: $0 COMMIT, where COMMIT is in this repository" >&2
    exit 2
fi
if ! cargo semver-checks --version >/dev/null 2>&1; then
    echo "error: install it first: cargo install cargo-semver-checks --locked" >&2
    exit 1
fi

root=$PWD
old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
git archive "$commit" | tar -x -C "$old"
libraries=()
for folder in "$old"/crates/*; do
    if [ -f "$folder/src/lib.rs" ] && ! grep -q '^publish = false' "$folder/Cargo.toml"; then
        libraries+=("$(basename "$folder")")
    fi
done
export CARGO_TARGET_DIR=$root/target/api CARGO_PROFILE_DEV_OPT_LEVEL=0

# One run of rustdoc for each tree is many times faster than the tool's own for each crate.
describe() {
    rm -rf "$CARGO_TARGET_DIR/doc" "$2"
    RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS='-Zunstable-options --output-format=json --document-private-items
        --document-hidden-items --cap-lints=allow' cargo doc --quiet --locked --no-deps --lib \
        --all-features --manifest-path "$1/Cargo.toml" "${libraries[@]/#/--package=}"
    mv "$CARGO_TARGET_DIR/doc" "$2"
}
describe "$old" "$old/api-then"
describe "$root" "$old/api-now"
for library in "${libraries[@]//-/_}"; do
    # Whatever the version numbers say, a release may only add.
    cargo semver-checks --release-type minor \
        --baseline-rustdoc "$old/api-then/$library.json" --current-rustdoc "$old/api-now/$library.json"
done

# The libraries' tests become those of one more package, and today's libraries take the old ones' place.
mkdir "$old/programs"
{
    printf '[package]\nname = "programs"\nedition.workspace = true\n\n[dev-dependencies]\n'
    printf '%s.workspace = true\n' postcard proptest rand serde serde_json thiserror
    echo "philos-testkit.path = \"$(dirname "$(find "$old" -path '*testkit/Cargo.toml')")\""
    for library in "${libraries[@]}"; do
        features=$(sed -n '/^\[features\]/,/^$/s/^\([a-z0-9-]*\) = .*/"\1",/p' "$old/crates/$library/Cargo.toml")
        echo "$library = { path = \"$root/crates/$library\", features = [${features//$'\n'/ }] }"
    done
    for library in "${libraries[@]}"; do
        for test in "$old/crates/$library"/tests/*.rs "$old/crates/$library"/{tests,examples}/*/main.rs; do
            name=${test#"$old/crates/"}
            [ ! -f "$test" ] || printf '\n[[test]]\nname = "%s"\npath = "%s"\n' "${name//[^a-z]/-}" "$test"
        done
        rm "$old/crates/$library/Cargo.toml"
    done
} >"$old/programs/Cargo.toml"
sed -i -e "s|path = \"crates/|path = \"$root/crates/|" -e '/^default-members/d' \
    -e 's|^members = .*|members = ["programs", "crates/philos-cli", "examples", "examples/gui"]|' "$old/Cargo.toml"
# A release may add games, so a test that counts them is no program to keep working.
sed -i '/assert!(.*GAMES.len())/d' "$old"/crates/philos/tests/*.rs
cp Cargo.lock "$old"
cargo check --quiet --keep-going --workspace --all-targets --manifest-path "$old/Cargo.toml" 2>"$old/errors" ||
    { cat "$old/errors" >&2 && exit 1; }
echo "the programs and tests of $1 compile against today's libraries"
