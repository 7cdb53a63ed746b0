// Writes the TypeScript types of the plain data, from the JSON Schemas of its Rust types.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { compile, type JSONSchema } from "json-schema-to-typescript";

interface Schemas {
  results: JSONSchema;
  options: JSONSchema;
  views: Record<string, JSONSchema>;
  presets: { name: string; game: string }[];
}

/** A doc comment's links lead to Rust items, and its examples are in Rust. */
function forTypeScript(key: string, value: unknown): unknown {
  if (key !== "description" || typeof value !== "string") return value;
  return value.replace(/\n+```[^]*/, "").replace(/\[(`[^`]+`)\](\([^)]*\))?/g, "$1");
}

/** A reference with a description of its own would be written as a second type. */
function unwrapped(key: string, value: unknown): unknown {
  const { allOf, ...rest } = (value ?? {}) as JSONSchema;
  const name = allOf?.length === 1 ? allOf[0]?.$ref?.split("/").pop() : undefined;
  return name === undefined ? forTypeScript(key, value) : { ...rest, tsType: name };
}

async function declarations(schema: JSONSchema, name: string): Promise<string> {
  const options = { additionalProperties: false, bannerComment: "", unreachableDefinitions: true };
  const text = await compile({ ...schema, title: name }, name, options);
  const numbered = /^export \w+ (\w+\d) /m.exec(text);
  if (numbered)
    throw new Error(`two Rust types have the name of ${String(numbered[1])}: rename one's schema`);
  return text
    .replace(/( \*\n)? \* This interface was referenced .*\n.*\n/g, "")
    .replaceAll("/**\n */\n", "");
}

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

function names({ views, presets }: Schemas): string {
  const games = Object.keys(views);
  const rows = [...games.map((game) => ({ name: game, game })), ...presets];
  return `${games.map((game) => `import type * as ${capitalised(game)} from "./${game}.js";`).join("\n")}

export type * from "./data.js";
export type { ${games.map(capitalised).join(", ")} };

/** The name of a game. */
export type Game = ${games.map((game) => `"${game}"`).join(" | ")};

/** The view of each game and preset, by its name. */
export interface Views {
${rows.map(({ name, game }) => `  "${name}": ${capitalised(game)}.View;`).join("\n")}
}

/** The name of a game or a preset. Letter case and hyphens do not matter. */
export type GameName = keyof Views | (string & {});

/** The view of the game of that name, or of any game if the name is not known. */
export type ViewOf<G> = G extends keyof Views ? Views[G] : Views[Game];
`;
}

/** Writes types/ into the `folder` of the bindings, and makes those use them. */
export async function writeTypes(folder: string): Promise<void> {
  const path = (...parts: string[]): string => join(folder, ...parts);
  const schemas = JSON.parse(readFileSync(path("schemas.json"), "utf8"), unwrapped) as Schemas;
  rmSync(path("schemas.json"));
  mkdirSync(path("types"));

  const definitions = { ...schemas.options.definitions, ...schemas.results.definitions };
  const data = await declarations({ type: "object", definitions }, "Root");
  writeFileSync(path("types", "data.d.ts"), data.replace("export interface Root {}\n", ""));
  for (const [game, schema] of Object.entries(schemas.views)) {
    writeFileSync(path("types", `${game}.d.ts`), await declarations(schema, "View"));
  }
  writeFileSync(path("types", "index.d.ts"), names(schemas));

  // wasm-bindgen cannot write a generic class.
  const used = [...Object.keys(definitions), "Game", "GameName", "ViewOf"];
  const bindings = readFileSync(path("philos.d.ts"), "utf8").replace(
    /^export class (Table|Session) /gm,
    "export class $1<G extends GameName = GameName> ",
  );
  const header = `/// <reference lib="esnext.disposable" />
import type { ${used.join(", ")} } from "./types/index.js";\n`;
  writeFileSync(path("philos.d.ts"), header + bindings);
  rmSync(path("philos_bg.wasm.d.ts"));
}
