// A file that has been opened or dropped, and the list of its games.

import { html, nothing, type TemplateResult } from "lit-html";
import { readGames, recordInfo, type ReadGame, type RecordInfo } from "philos";

import { reviewOf } from "./play";
import { keep } from "./saves";
import { go, redraw, warn, type Screen } from "./screen";
import { playersOf, progressOf, titleOfRules } from "./summary";
import { reasonOf, t } from "./words";

const MAX_BYTES = 256 * 2 ** 20;

/** So many games are read at a time. */
const BATCH = 50;

interface Entry extends ReadGame {
  /** That of the game, or of its part before the error. */
  summary?: RecordInfo;
}

interface Opened {
  name: string;
  entries: Entry[];
  /** The games that have not been read yet. */
  rest?: Iterator<ReadGame, undefined>;
}

let opened: Opened | undefined;

async function readMore(file: Opened): Promise<void> {
  for (let count = 0; count < BATCH && file.rest; count++) {
    const { value: game } = file.rest.next();
    const record = game?.record ?? game?.partial;
    if (game) file.entries.push({ ...game, summary: record ? recordInfo(record) : undefined });
    else file.rest = undefined;
    // The page answers between long games.
    if (count % 10 === 9) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** A file that is refused leaves the screen, and any game on it, as they are. */
export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const { name, size } = file;
  try {
    if (size > MAX_BYTES) throw new Error("a file may have at most 256 MiB");
    const read: Opened = { name, entries: [], rest: readGames(await file.arrayBuffer(), { name }) };
    await readMore(read);
    const [only, other] = read.entries;
    if (only?.error && !other && !only.summary?.moves) throw new Error(only.error.message);

    opened?.rest?.return?.();
    opened = read;
    if (other || !only?.record || only.warnings.length > 0) go("/file");
    else if (only.summary?.seeded) go(`/game/${await keep(only.record)}`);
    else go("/file/1");
  } catch (error) {
    warn(t("cannot-open", { name }), reasonOf(error));
  }
}

function current(): Opened {
  if (!opened) throw new Error("no file is open; open it again");
  return opened;
}

function row({ summary, error, warnings }: Entry, index: number): TemplateResult {
  const notes = html`${error ? html`<span class="fault">${t(summary ? "bad-part" : "bad-game")} <span lang="en">${error.message}</span></span>` : nothing}
  ${warnings.map((warning) => html`<span class="muted" lang="en">${warning}</span>`)}`;
  if (!summary)
    return html`<li class="row">
      <p><strong>${index + 1}.</strong> ${notes}</p>
    </li>`;
  const { Event: event, Date: date, Result: result } = summary.tags;
  const facts = [titleOfRules(summary), progressOf(summary), event, date, result];
  return html`<li class="row">
    <a href="#/file/${index + 1}">
      <strong>${index + 1}. ${playersOf(summary)}</strong>
      <span class="muted"
        >${facts.filter((fact) => fact && !/^[?.*]+$/.test(fact)).join(" · ")}</span
      >
      ${notes}
    </a>
  </li>`;
}

export function fileScreen(): Screen {
  const file = current();
  return {
    title: () => file.name,
    template: () =>
      html`<div class="page">
        <h1 tabindex="-1">${file.name}</h1>
        <p class="muted">${t("file-help")}</p>
        <ol class="rows">
          ${file.entries.map(row)}
        </ol>
        <button
          type="button"
          ?hidden=${!file.rest}
          @click=${() => void readMore(file).then(redraw)}
        >
          ${t("more")}
        </button>
      </div>`,
  };
}

/** The game of that `number`, from 1. */
export function reviewScreen(number: number): Screen {
  const entry = current().entries[number - 1];
  const record = entry?.record ?? entry?.partial;
  if (!record) throw new Error("the file has no such game");
  const playOn = (): void => void keep(record).then((id) => go(`/game/${id}`));
  return reviewOf(
    record,
    () =>
      html`<a class="button" href="#/file">${t("back-to-file")}</a>
        <button type="button" ?hidden=${!entry?.summary?.seeded} @click=${playOn}>
          ${t("play-on")}
        </button>`,
  );
}
