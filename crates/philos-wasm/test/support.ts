// What the tests share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PhilosError } from "philos";

/** A file of the Rust tests. */
export const stored = (path: string): Buffer =>
  readFileSync(new URL(`../../philos/tests/${path}`, import.meta.url));

export function refuses(act: () => unknown, code: string, message: RegExp): void {
  assert.throws(act, (error) => {
    assert.ok(error instanceof PhilosError && error instanceof Error, String(error));
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}
