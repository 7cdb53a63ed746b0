// The page's own sentences, said by the library's catalogue.

import { addCatalogue, say, type Arg } from "philos";

import english from "./en.ftl?raw";
import hungarian from "./hu.ftl?raw";
import { settings } from "./settings";

addCatalogue("en", english);
addCatalogue("hu", hungarian);

/** The sentence `web-KEY` in the visitor's language. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const arg = (value: string | number): Arg =>
    typeof value === "number" ? { number: value } : { text: value };
  const args = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, arg(value)]),
  );
  return say({ key: `web-${key}`, args }, settings.lang);
}

/** What people call a game or a preset. */
export const titleOf = (name: string): string =>
  say({ key: `${name}-title`, args: {} }, settings.lang);

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
