// The entry for Node. It reads the WebAssembly from its file.

import { readFileSync } from "node:fs";

import { initSync } from "./philos.js";

initSync({ module: readFileSync(new URL("./philos_bg.wasm", import.meta.url)) });

export * from "./api.js";
