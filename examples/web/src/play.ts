// The screens of a kept game: to play on, or to step through. The element does nearly all of it.

import { html, nothing, type TemplateResult } from "lit-html";
import { listing, PhilosError, recordInfo, Table, writeGames, type RecordInfo } from "philos";
import type { PhilosTable } from "philos/element";

import { Keeper, readSave } from "./saves";
import { download, options, redraw, valueOf, warn, type Screen } from "./screen";
import { choose, CHOICES, settings, theme } from "./settings";
import { aboutOf } from "./setup";
import { playersOf, titleOfRules } from "./summary";
import { reasonOf, t } from "./words";

const SPEEDS = { slow: 0.5, normal: 1, fast: 2, instant: 1000 };

/** A screen with `table`, and under it the game's title, some `actions` and its rules. */
export function tableScreen(
  table: PhilosTable,
  summary: () => RecordInfo,
  actions: () => TemplateResult,
): Screen {
  function template(): TemplateResult {
    const { game, rules } = summary();
    const listed = listing(game, { rules, lang: settings.lang });
    const changed = listed.options.filter((field) => field.value !== field.default);
    const rule = ({ name, value }: { name: string; value: string }): TemplateResult => {
      const wording = listed.wording.options[name];
      return html`<li>
        <strong>${wording?.label}: ${wording?.words[value] ?? value}.</strong> ${wording?.help}
      </li>`;
    };
    table.setAttribute("theme", theme());
    table.setAttribute("speed", String(SPEEDS[settings.speed]));
    return html`<h1 class="over-table" tabindex="-1">${titleOfRules(summary())}</h1>
      ${table}
      <div class="page about">
        <p class="muted">${playersOf(summary())}</p>
        <div class="actions">
          ${actions()}
          <select
            aria-label=${t("speed")}
            @change=${(event: Event) => choose("speed", valueOf(event))}
          >
            ${options(CHOICES.speed, settings.speed, (speed) => t(`speed-${speed}`))}
          </select>
        </div>
        <h2>${t("how-to-play")}</h2>
        ${aboutOf(listed)}
        ${
          changed.length > 0
            ? html`<h2>${t("house-rules")}</h2>
                <ul>
                  ${changed.map(rule)}
                </ul>`
            : nothing
        }
      </div>`;
  }
  return { title: () => titleOfRules(summary()), template };
}

export function reviewOf(record: string, actions: () => TemplateResult): Screen {
  const [summary, table] = [recordInfo(record), document.createElement("philos-table")];
  // A game that is still being played must not give away a hand.
  const people = summary.seats.flatMap((occupant, seat) => (occupant === "human" ? [seat] : []));
  const isSecret = summary.seeded && !summary.places && people.length > 0;
  const viewer = people.length === 1 ? people[0] : "public";
  table.review(record, isSecret ? viewer : "all").catch(failed);
  return tableScreen(table, () => summary, actions);
}

function failed(error: unknown): void {
  if (!(error instanceof PhilosError && error.code === "closed"))
    warn(t("cannot-show"), reasonOf(error));
}

function exportGame(game: string, record: string): void {
  const table = Table.load(record, { dealer: "manual" });
  const hasSecrets = JSON.stringify(table.view("public")) !== JSON.stringify(table.view("all"));
  if (hasSecrets && table.turn !== "over") {
    warn(t("export-later"));
    return;
  }
  try {
    const { extension, text } = writeGames([record]);
    download(`${game}.${extension}`, text);
  } catch (error) {
    warn(t("cannot-export"), reasonOf(error));
  }
}

function hasFormat(record: string): boolean {
  try {
    return Boolean(writeGames([record]));
  } catch (error) {
    return !(error instanceof PhilosError && error.code === "no-format");
  }
}

export async function playScreen(id: string): Promise<Screen> {
  let { record } = await readSave(id);
  let [summary, keeper] = [recordInfo(record), new Keeper(id, record)];
  const [table, canExport] = [document.createElement("philos-table"), hasFormat(record)];
  let shownId = id;

  table.addEventListener("philos-rematch", () => (keeper = new Keeper()));
  table.addEventListener("philos-change", ({ detail }) => {
    const own = keeper;
    record = detail.record;
    void own.save(record).then(() => {
      if (own.id === shownId || !table.isConnected) return;
      [shownId, summary] = [own.id, recordInfo(record)];
      history.replaceState(null, "", `#/game/${shownId}`);
      redraw();
    });
  });
  table.load(record).catch(failed);

  const actions = (): TemplateResult =>
    html`<a class="button" href="#/new/${summary.game}">${t("new-game")}</a>
      <a class="button" href="#/replay/${shownId}">${t("step-through")}</a>
      <button type="button" @click=${() => download(`${summary.game}.philos`, record)}>
        ${t("download")}
      </button>
      <button type="button" ?hidden=${!canExport} @click=${() => exportGame(summary.game, record)}>
        ${t("export")}
      </button>`;
  return tableScreen(table, () => summary, actions);
}

export async function replayScreen(id: string): Promise<Screen> {
  const { record } = await readSave(id);
  return reviewOf(
    record,
    () => html`<a class="button" href="#/game/${id}">${t("back-to-game")}</a>`,
  );
}
