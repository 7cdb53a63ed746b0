// The worker of one element. The game, its bots and its drawing are all here, so the page never waits.

import { addCatalogue, init, PhilosError, say } from "../init.js";
import { Play } from "./play.js";
import { WORDS } from "./protocol.js";
import type { Look, Numbered, Report, Request, Source, Words } from "./protocol.js";
import { Review } from "./review.js";
import type { Show } from "./show.js";

let look: Look = { layout: "wide", theme: "light", lang: "en", speed: 1, animated: true };
let show: Show | undefined;
let serial = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastFrame = "";

function report(what: Report): void {
  postMessage({ ...what, serial });
}

function fail(error: unknown): void {
  const code = error instanceof PhilosError ? error.code : "failed";
  report({
    kind: "failure",
    code,
    message: error instanceof Error ? error.message : String(error),
  });
}

function pump(): void {
  clearTimeout(timer);
  if (!show) return;
  try {
    const { frame, due, isBusy } = show.advance(look);
    const state = show.change?.(isBusy);
    if (state) report({ kind: "change", state });
    const text = JSON.stringify([frame, isBusy, serial]);
    if (text !== lastFrame) report({ kind: "frame", frame, isBusy });
    lastFrame = text;
    if (due !== null) timer = setTimeout(pump, due * 1000);
  } catch (error) {
    fail(error);
  }
}

/** A page may be in any language, and one that has no sentences gets English. */
function spoken(lang: string): string {
  try {
    say("", lang);
    return lang;
  } catch {
    return "en";
  }
}

function opened(source: Source): Show {
  if ("review" in source) return new Review(source.review, source.viewer);
  return new Play("load" in source ? source.load : source.setup);
}

function replace(next: Show): void {
  show?.free();
  show = next;
  report({ kind: "opened" });
}

function take(request: Request): void {
  if (request.kind === "open") replace(opened(request.source));
  else if (request.kind === "rematch") replace(show instanceof Play ? show.rematch() : noGame());
  else if (request.kind === "catalogue") addCatalogue(request.lang, request.fluent);
  else if (request.kind === "look") {
    look = { ...request.look, lang: spoken(request.look.lang) };
    const words = WORDS.map((word) => [word, say({ key: `table-${word}`, args: {} }, look.lang)]);
    report({ kind: "words", words: Object.fromEntries(words) as Words });
  } else show?.act(request, look);
}

function noGame(): never {
  throw new PhilosError("no-game", "no game is being played");
}

const ready = init().then(() => {
  for (const lang of ["en", "hu"]) addCatalogue(lang, "player = { table-player }");
});

addEventListener("message", ({ data }: MessageEvent<Numbered<Request>>) => {
  void ready
    .finally(() => (serial = data.serial))
    .then(() => take(data))
    .catch(fail)
    .then(pump);
});
