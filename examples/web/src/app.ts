// Which screen is open, and the header above it.

import "philos/element";

import { html, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { fileScreen, reviewScreen } from "./file";
import { galleryScreen } from "./gallery";
import { playScreen, replayScreen } from "./play";
import { options, part, valueOf, warn, type Screen } from "./screen";
import { choose, CHOICES, prefersDark, settings, theme } from "./settings";
import { setupScreen } from "./setup";
import { reasonOf, t } from "./words";

export { openFile } from "./file";

const LANGUAGES: Record<string, string> = { en: "English", hu: "Magyar" };

let screen: Screen | undefined;
let visit = 0;

function header(): TemplateResult {
  return html`<a class="brand" href="#/" aria-label=${`Philos: ${t("games")}`}>Philos</a>
    <select aria-label=${t("language")} @change=${(event: Event) => choose("lang", valueOf(event))}>
      ${options(CHOICES.lang, settings.lang, (lang) => LANGUAGES[lang] ?? lang)}
    </select>
    <select aria-label=${t("colours")} @change=${(event: Event) => choose("theme", valueOf(event))}>
      ${options(CHOICES.theme, settings.theme, (name) => t(`theme-${name}`))}
    </select>`;
}

function draw(): void {
  const root = document.documentElement;
  [root.lang, root.dataset.theme] = [settings.lang, theme()];
  render(header(), part("header"));
  if (!screen) return;
  document.title = `${screen.title()} · Philos`;
  render(keyed(screen, screen.template()), part("#screen"));
}

function screenAt(path: string): Screen | Promise<Screen> {
  const [, kind, name = ""] = path.split("/");
  if (kind === "new") return setupScreen(decodeURIComponent(name));
  if (kind === "game") return playScreen(name);
  if (kind === "replay") return replayScreen(name);
  if (kind === "file") return name ? reviewScreen(Number(name)) : fileScreen();
  return galleryScreen();
}

async function route(): Promise<void> {
  const [own, isFirst] = [++visit, !screen];
  let next: Screen;
  try {
    next = await screenAt(location.hash.slice(1));
    warn();
  } catch (error) {
    next = await galleryScreen();
    history.replaceState(null, "", "#/");
    warn(t("cannot-show"), reasonOf(error));
  }
  if (own !== visit) return;
  screen = next;
  draw();
  scrollTo(0, 0);
  if (!isFirst) document.querySelector("h1")?.focus({ preventScroll: true });
}

addEventListener("hashchange", () => void route());
addEventListener("settings", draw);
addEventListener("redraw", draw);
prefersDark.addEventListener("change", draw);

part("#screen").replaceChildren();
await route();
