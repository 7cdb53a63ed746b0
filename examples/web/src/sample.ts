// A picture of each game, some way into a game between beginners.

import { html, type TemplateResult } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { listing, Session, Table } from "philos";

import { settings, theme } from "./settings";

const MOVES = 12;

const tables = new Map<string, Table>();
const pictures = new Map<string, Promise<string>>();
let queue: Promise<unknown> = Promise.resolve();

function played(name: string): Table {
  const seats = Array<string>(listing(name).players).fill("beginner");
  const session = new Session(name, { seats, seed: 7 });
  for (let moves = 0; moves < MOVES && session.turn !== "over";) {
    if (session.step(10_000).kind === "played") moves++;
  }
  const table = Table.load(session.save());
  session.free();
  return table;
}

/** Each is made in a task of its own, so that the page answers meanwhile. */
function address(name: string): Promise<string> {
  const look = { viewer: 0, board: true, theme: theme(), lang: settings.lang };
  const key = `${name} ${look.theme} ${look.lang}`;
  const draw = (): string => {
    const table = tables.get(name) ?? played(name);
    tables.set(name, table);
    return `data:image/svg+xml,${encodeURIComponent(table.svg(look))}`;
  };
  const picture =
    pictures.get(key) ?? queue.then(() => new Promise((go) => setTimeout(go))).then(draw);
  if (!pictures.has(key)) queue = picture;
  pictures.set(key, picture);
  return picture;
}

export function sample(name: string): TemplateResult {
  const image = address(name).then((src) => html`<img src=${src} alt="" />`);
  return html`<div class="sample">${until(image)}</div>`;
}
