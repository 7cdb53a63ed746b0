// The first screen: the games that are kept, and a picture of each game.

import { html, nothing, type TemplateResult } from "lit-html";
import { games, listing, presets, recordInfo, type RecordInfo } from "philos";

import { openFile } from "./file";
import { sample } from "./sample";
import { allSaves, deleteSave, type Save } from "./saves";
import { download, part, redraw, type Screen } from "./screen";
import { settings } from "./settings";
import { playersOf, progressOf, titleOfRules } from "./summary";
import { reasonOf, t, titleOf } from "./words";

/** So many kept games are listed at first. */
const FIRST_LISTED = 3;

const playerCounts = new Map<string, string>();

function players(game: string): string {
  const { options, players } = listing(game);
  const [least, most] = options.find(({ name }) => name === "players")?.range ?? [players, players];
  return least === most ? String(least) : `${least}–${most}`;
}

function card(game: string): TemplateResult {
  const own = presets().filter((preset) => preset.game === game);
  const count = playerCounts.get(game) ?? players(game);
  playerCounts.set(game, count);
  return html`<li class="card">
    <a class="game" href="#/new/${game}">
      ${sample(game)}
      <h3>${titleOf(game)}</h3>
      <span class="muted">${t("players", { count })}</span>
    </a>
    <ul class="presets" ?hidden=${own.length === 0}>
      ${own.map(({ name }) => html`<li><a href="#/new/${name}">${titleOf(name)}</a></li>`)}
    </ul>
  </li>`;
}

function checked(record: string): RecordInfo | string {
  try {
    return recordInfo(record);
  } catch (error) {
    return reasonOf(error);
  }
}

function saved(id: string, { record, time }: Save, forget: () => void): TemplateResult {
  const summary = checked(record);
  const when = new Date(time).toLocaleString(settings.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const title = typeof summary === "string" ? t("damaged") : titleOfRules(summary);
  const remove = html`<button
    type="button"
    aria-label="${t("delete")}: ${title}, ${when}"
    @click=${forget}
  >
    ${t("delete")}
  </button>`;
  if (typeof summary === "string") {
    return html`<li class="row">
      <p><strong>${title}</strong> <span class="muted" lang="en">${summary}</span></p>
      <button type="button" @click=${() => download("damaged.philos", record)}>
        ${t("download")}
      </button>
      ${remove}
    </li>`;
  }
  return html`<li class="row">
    <a href="#/game/${id}">
      <strong>${title}</strong>
      <span class="muted">${playersOf(summary)}</span>
      <span class="muted">${progressOf(summary)} · ${when}</span>
    </a>
    ${remove}
  </li>`;
}

function picked(event: Event): void {
  const input = event.target as HTMLInputElement;
  void openFile(input.files?.[0]).then(() => (input.value = ""));
}

export async function galleryScreen(): Promise<Screen> {
  let [saves, listed] = [await allSaves(), FIRST_LISTED];

  async function forget(id: string): Promise<void> {
    if (!confirm(t("delete-confirm"))) return;
    await deleteSave(id);
    saves = await allSaves();
    redraw();
    part("h1").focus();
  }

  function showMore(): void {
    listed += 20;
    redraw();
  }

  const kept = (): TemplateResult =>
    html`<h2>${t("your-games")}</h2>
      <ul class="rows">
        ${saves.slice(0, listed).map(([id, save]) => saved(id, save, () => void forget(id)))}
      </ul>
      <button type="button" ?hidden=${listed >= saves.length} @click=${showMore}>
        ${t("more")}
      </button>`;

  return {
    title: () => t("games"),
    template: () =>
      html`<div class="page">
        <h1 tabindex="-1">${t("heading")}</h1>
        <p class="muted">${t("intro")}</p>
        ${saves.length > 0 ? kept() : nothing}
        <h2>${t("choose")}</h2>
        <ul class="gallery">
          ${games().map(card)}
        </ul>
        <h2>${t("open")}</h2>
        <p class="muted">${t("open-help")}</p>
        <label class="button"
          ><input class="unseen" type="file" @change=${picked} />${t("open-button")}</label
        >
      </div>`,
  };
}
