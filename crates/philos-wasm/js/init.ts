// The entry for those who load the WebAssembly themselves, or cannot have a top-level `await`.

import load, { type InitInput } from "./philos.js";

export * from "./api.js";

let loading: Promise<unknown> | undefined;

/**
 * Loads the WebAssembly, which must be done before any other call. By default it is fetched from
 * beside this file. A `source` may be its address, a response, its bytes or the compiled module.
 */
export async function init(source?: InitInput | Promise<InitInput>): Promise<void> {
  loading ??= load({ module_or_path: source ?? new URL("./philos_bg.wasm", import.meta.url) });
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}
