#!/usr/bin/env bash
# Builds the npm package and the web page, and checks both: lints, types, the package's tests in Node,
# and the page's in Chromium. It needs `chromium-headless-shell` or `chromium` on the path, or the
# path of either in CHROMIUM.
set -euo pipefail
cd "$(dirname "$0")/.."

package=crates/philos-wasm
folders=("$package" examples/web benches/peers/js)

for folder in "${folders[@]}"; do
    npm ci --prefix "$folder" --no-audit --no-fund --loglevel error
done
npm run --prefix "$package" build
for folder in "${folders[@]}"; do
    npm run --prefix "$folder" check
done
npm test --prefix "$package"
npm test --prefix examples/web
