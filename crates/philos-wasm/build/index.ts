// Builds the package into dist/.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { resolve } from "node:path";

import { writeTypes } from "./types.js";

const TARGET = "wasm32-unknown-unknown";

const folder = resolve(process.env.CARGO_TARGET_DIR ?? "../../target", "npm");

function run(program: string, args: string[], env: Record<string, string> = {}): void {
  // `npm pack` prints the name of its file, and nothing else, on standard output.
  execFileSync(program, args, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } });
}

function cargo(args: string[], env?: Record<string, string>): void {
  const [command = "", ...rest] = args;
  const shared = ["--locked", "--package", "philos-wasm", "--target-dir", folder];
  const isWindows = process.platform === "win32";
  const [program, ...first] = isWindows
    ? ["cargo"]
    : ["../../scripts/toolchain.sh", TARGET, "cargo"];
  run(program, [...first, command, ...shared, ...rest], env);
}

rmSync("generated", { recursive: true, force: true });

cargo(["rustc", "--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", TARGET], {
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-Ctarget-feature=+simd128",
});
const module = resolve(folder, TARGET, "wasm", "philos_wasm.wasm");
cargo(["run", "--profile", "tool", "--features", "bindgen", "--", module, "generated"]);
await writeTypes("generated");

const [wasm, optimiser] = ["generated/philos_bg.wasm", "node_modules/binaryen/bin/wasm-opt"];
run(process.execPath, [optimiser, "-Oz", "--strip-debug", wasm, "-o", wasm]);
rmSync("dist", { recursive: true, force: true });
cpSync("generated", "dist", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  cpSync(`../../${licence}`, `dist/${licence}`);
run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"]);
