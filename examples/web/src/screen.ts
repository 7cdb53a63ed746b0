// What all screens of the page have in common.

import { html, nothing, render, type TemplateResult } from "lit-html";

import { t } from "./words";

export interface Screen {
  title(): string;
  /** It is drawn again after `redraw`, and after a change of the language or the theme. */
  template(): TemplateResult;
}

export function part(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

export function redraw(): void {
  dispatchEvent(new Event("redraw"));
}

export function go(path: string): void {
  if (location.hash === `#${path}`) dispatchEvent(new Event("hashchange"));
  else location.hash = path;
}

/** Shows a `message` above the screen, or takes it away. The library gives a `reason` in English. */
export function warn(message?: string, reason?: string): void {
  const box = html`<div class="alert">
    <p>${message} ${reason ? html`<span lang="en">${reason}</span>` : nothing}</p>
    <button type="button" @click=${() => warn()}>${t("dismiss")}</button>
  </div>`;
  render(message ? box : nothing, part("#alert"));
  if (message) scrollTo(0, 0);
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function options(
  choices: readonly string[],
  chosen: string,
  label: (choice: string) => string,
): TemplateResult[] {
  return choices.map(
    (choice) =>
      html`<option value=${choice} .selected=${choice === chosen}>${label(choice)}</option>`,
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
