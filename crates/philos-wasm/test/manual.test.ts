import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

for (const page of ["../README.md", "../../../docs/javascript.md"]) {
  test(`the examples of ${page} run`, () => {
    const blocks = [
      ...readFileSync(new URL(page, import.meta.url), "utf8").matchAll(/^```js\n([^]*?)^```/gm),
    ];
    assert.notEqual(blocks.length, 0);
    for (const [, input] of blocks) {
      assert.notEqual(execFileSync(process.execPath, ["--input-type=module"], { input }).length, 0);
    }
  });
}
