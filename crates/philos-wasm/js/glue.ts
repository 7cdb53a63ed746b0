// What the WebAssembly needs of JavaScript. src/glue.rs has the other side.

import { PhilosError } from "./error.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

export function failure(code: string, message: string): PhilosError {
  return new PhilosError(code, message);
}

/** JSON would turn these into `null`, `{}` or nothing, which reads as an option left out. */
function checked(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return value.toString();
  const isLost =
    typeof value === "function" ||
    typeof value === "symbol" ||
    value instanceof Map ||
    value instanceof Set ||
    (typeof value === "number" && !Number.isFinite(value));
  if (isLost) throw new TypeError("not plain data");
  return value;
}

export function stringify(value: unknown): string {
  return JSON.stringify(value ?? null, checked);
}

export function parse(json: string): unknown {
  return JSON.parse(json);
}

/** A call of the decoder costs more than most moves take to find, so short ASCII does without it. */
function slice(bytes: Uint8Array, start: number, end: number): string {
  const a = bytes[start] ?? 0;
  const b = bytes[start + 1] ?? 0;
  const c = bytes[start + 2] ?? 0;
  const d = bytes[start + 3] ?? 0;
  if (end - start === 4 && (a | b | c | d) < 0x80) return String.fromCharCode(a, b, c, d);
  let text = "";
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    if (byte >= 0x80 || end - start > 12) return decoder.decode(bytes.subarray(start, end));
    text += String.fromCharCode(byte);
  }
  return text;
}

export function text(bytes: Uint8Array): string {
  return slice(bytes, 0, bytes.length);
}

export function lines(bytes: Uint8Array): string[] {
  const all: string[] = [];
  for (let start = 0, at = 0; at < bytes.length; at++) {
    if (bytes[at] === 0x0a) {
      all.push(slice(bytes, start, at));
      start = at + 1;
    }
  }
  return all;
}

export function sizeOf(data: unknown): number {
  if (typeof data === "string") return data.length;
  return data instanceof ArrayBuffer || ArrayBuffer.isView(data) ? data.byteLength : -1;
}

export function bytesOf(data: string | ArrayBuffer | ArrayBufferView): Uint8Array {
  if (typeof data === "string") return encoder.encode(data);
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}

export function fillRandomly(bytes: Uint8Array<ArrayBuffer>): void {
  crypto.getRandomValues(bytes);
}
