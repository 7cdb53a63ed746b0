// The screen that sets up a game: how it is played, who plays, and the house rules.

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { listing, presets, Session, type Field, type Listing } from "philos";

import { fieldRow } from "./field";
import { sample } from "./sample";
import { keep } from "./saves";
import { go, options, redraw, valueOf, type Screen } from "./screen";
import { settings } from "./settings";
import { occupantOf } from "./summary";
import { reasonOf, t, titleOf } from "./words";

const OCCUPANTS = ["human", "beginner", "casual", "strong", "expert"];

/** Each clock's minutes, and the seconds that are added after a turn. */
const CLOCKS = ["", "1m+0", "3m+2", "5m+0", "10m+5", "30m+20"];

function clockLabel(clock: string): string {
  const [minutes = 0, seconds = 0] = clock.split("m+").map(Number);
  return clock ? t("clock-of", { minutes, seconds }) : t("no-clock");
}

const pairsOf = (rules: string): Map<string, string> =>
  new Map([...rules.matchAll(/(\S+?)=(\S*)/g)].map(([, name = "", value = ""]) => [name, value]));

export const aboutOf = ({ wording }: Listing): TemplateResult[] =>
  wording.about.map((paragraph) => html`<p>${paragraph}</p>`);

export function setupScreen(name: string): Screen {
  const { game, rules: first } = listing(name);
  const own = presets().filter((preset) => preset.game === game);
  const variants = [game, ...own.map((preset) => preset.name)];
  let variant = variants.find((known) => listing(known).rules === first) ?? game;

  /** What the form shows, and the last of it that could be played. */
  let [draft, rules] = [pairsOf(first), first];
  let error: string | undefined;
  let clock = "";
  let hasBegun = false;
  const seats = ["human"];
  const names: string[] = [];

  function attempt(act: () => void): void {
    error = undefined;
    try {
      act();
    } catch (refusal) {
      error = reasonOf(refusal);
    }
    redraw();
  }

  const check = (): string => listing(game, { rules: Object.fromEntries(draft) }).rules;

  function set(field: Field, value: string): void {
    if ([field.default, ""].includes(value.trim())) draft.delete(field.name);
    else draft.set(field.name, value);
    attempt(() => (rules = check()));
  }

  function chooseVariant(event: Event): void {
    variant = valueOf(event);
    draft = pairsOf(listing(variant).rules);
    attempt(() => (rules = check()));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (hasBegun) return;
    attempt(() => {
      const all = [...Array(listing(game, { rules: check() }).players).keys()];
      const session = new Session(game, {
        rules,
        seats: all.map((seat) => seats[seat] ?? "casual"),
        names: all.map((seat) => names[seat]?.trim() || null),
        clock: clock || null,
        dealer: "on-request",
      });
      hasBegun = true;
      void keep(session.save()).then((id) => go(`/game/${id}`));
    });
  }

  function seatRow(side: string, seat: number): TemplateResult {
    return html`<label for="seat-${seat}">${side}</label>
      <select id="seat-${seat}" @change=${(event: Event) => (seats[seat] = valueOf(event))}>
        ${options(OCCUPANTS, seats[seat] ?? "casual", occupantOf)}
      </select>
      <input
        aria-label=${t("name-of", { side })}
        placeholder=${t("name")}
        maxlength="40"
        .value=${names[seat] ?? ""}
        @input=${(event: Event) => (names[seat] = valueOf(event))}
      />`;
  }

  function template(): TemplateResult {
    const listed = listing(game, { rules, lang: settings.lang });
    const row = (field: Field): TemplateResult =>
      fieldRow(
        field,
        listed.wording.options[field.name],
        draft.get(field.name) ?? field.default,
        (value) => set(field, value),
      );
    const fields = listed.options.filter((field) => field.applies || draft.has(field.name));
    const [count, house] = [true, false].map((is) =>
      fields.filter((field) => (field.name === "players") === is),
    );
    return html`<div class="page">
      <h1 tabindex="-1">${titleOf(variant)}</h1>
      <div class="setup">
        <form class="card" aria-label=${t("new-game")} @submit=${submit}>
          <div class="field wide" ?hidden=${own.length === 0}>
            <label for="variant">${t("variant")}</label>
            <select id="variant" @change=${chooseVariant}>
              ${options(variants, variant, titleOf)}
            </select>
          </div>
          ${count?.map(row)}
          <fieldset>
            <legend>${t("who-plays")}</legend>
            <div class="seats">${listed.wording.sides.map(seatRow)}</div>
          </fieldset>
          <div class="field">
            <label for="clock">${t("clock")}</label>
            <select id="clock" @change=${(event: Event) => (clock = valueOf(event))}>
              ${options(CLOCKS, clock, clockLabel)}
            </select>
          </div>
          <details ?hidden=${house?.length === 0}>
            <summary>${t("house-rules")}</summary>
            ${repeat(house ?? [], (field) => field.name, row)}
          </details>
          <div class="submit">
            <div role="alert">
              ${error ? html`<p class="alert">${t("bad-rules")} <span lang="en">${error}</span></p>` : nothing}
            </div>
            <button class="main">${t("play")}</button>
          </div>
        </form>
        <section class="about">
          <h2>${t("how-to-play")}</h2>
          ${aboutOf(listed)} ${sample(variant)}
        </section>
      </div>
    </div>`;
  }

  return { title: () => titleOf(variant), template };
}
