import { defineConfig } from "vite";

export default defineConfig({
  // The site then works in any folder of any server.
  base: "./",
  // The package is linked from this repository, and so lies outside the site's own folder.
  server: { host: "127.0.0.1", fs: { allow: [".", "../../crates/philos-wasm/dist"] } },
  preview: { host: "127.0.0.1" },
});
