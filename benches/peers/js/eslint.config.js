export { default } from "../../../crates/philos-wasm/eslint.config.js";
