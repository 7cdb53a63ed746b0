#!/usr/bin/env bash
# Fails if the public API of any library crate breaks a program that was written against COMMIT.
#
#     scripts/compare-api.sh COMMIT [more arguments for cargo semver-checks]
#
# It needs `cargo install cargo-semver-checks --locked`.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# -lt 1 ] || ! commit=$(git rev-parse --verify --quiet "$1^{commit}"); then
    echo "usage: $0 COMMIT [ARGUMENT...], where COMMIT is in this repository" >&2
    exit 2
fi
shift
if ! cargo semver-checks --version >/dev/null 2>&1; then
    echo "error: install it first: cargo install cargo-semver-checks --locked" >&2
    exit 1
fi

# Whatever the version numbers say, a release may only add.
exec cargo semver-checks --workspace --all-features --baseline-rev "$commit" --release-type minor "$@"
