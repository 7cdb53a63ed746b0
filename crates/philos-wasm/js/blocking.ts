// Loads the WebAssembly before anything else runs, which only a worker may do.

import { initSync } from "./philos.js";

export function loadBlocking(): void {
  const request = new XMLHttpRequest();
  request.open("GET", new URL("./philos_bg.wasm", import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200)
    throw new Error(`philos_bg.wasm: the server answers ${request.status}`);
  initSync({ module: request.response as ArrayBuffer });
}
