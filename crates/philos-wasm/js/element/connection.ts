// The element's end of its worker.

import { PhilosError } from "../error.js";
import type { Numbered, Report, Request } from "./protocol.js";

function start(): Worker {
  if (new URL(import.meta.url).origin === location.origin) {
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  }
  // A worker must come from the page's own site, and may then import from another.
  const text = `import ${JSON.stringify(import.meta.resolve("./worker.js"))};`;
  const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return new Worker(address, { type: "module" });
}

interface Waiter {
  resolve(): void;
  reject(error: PhilosError): void;
}

export class Connection {
  readonly #worker = start();
  readonly #waiters = new Map<number, Waiter>();
  #serial = 0;

  /** `take` gets each report that nobody waits for, and whether it answers the latest request. */
  constructor(take: (report: Report, isCurrent: boolean) => void) {
    this.#worker.onmessage = ({ data }: MessageEvent<Numbered<Report>>) => {
      const waiter = this.#waiters.get(data.serial);
      if (waiter && data.kind === "failure")
        waiter.reject(new PhilosError(data.code, data.message));
      else take(data, data.serial === this.#serial);
      if (data.kind === "opened") waiter?.resolve();
      if (data.kind === "opened" || data.kind === "failure") this.#waiters.delete(data.serial);
    };
    this.#worker.onerror = () => {
      const [code, message] = ["failed", "its worker could not be started"];
      if (this.#waiters.size === 0) take({ kind: "failure", code, message }, true);
      this.#giveUp(new PhilosError(code, message));
    };
  }

  send(request: Request): void {
    this.#worker.postMessage({ ...request, serial: ++this.#serial });
  }

  /** Sends a request that opens a game, and waits until it has. */
  open(request: Request): Promise<void> {
    this.send(request);
    return new Promise((resolve, reject) => this.#waiters.set(this.#serial, { resolve, reject }));
  }

  close(): void {
    this.#worker.terminate();
    this.#giveUp(new PhilosError("closed", "the element was removed from the page"));
  }

  #giveUp(error: PhilosError): void {
    for (const waiter of this.#waiters.values()) waiter.reject(error);
    this.#waiters.clear();
  }
}
