// The entry for a worker that is bundled without support for a top-level `await`, as Vite's are by default.

import { loadBlocking } from "./blocking.js";

loadBlocking();

export * from "./api.js";
