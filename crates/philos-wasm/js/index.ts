// The entry for browsers, workers and bundlers. It fetches the WebAssembly.

import { loadBlocking } from "./blocking.js";
import { init } from "./init.js";

// A worker would miss the messages that came while it waited.
if ("DedicatedWorkerGlobalScope" in globalThis) loadBlocking();
else await init();

export * from "./api.js";
