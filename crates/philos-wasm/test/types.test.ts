// The types are held against what the WebAssembly really returns.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { equity, games, listing, presets, readGames, recordInfo, Session } from "philos";
import ts from "typescript";

/** What TypeScript says of a program in which each value is declared with its type. */
function complaints(values: [type: string, value: unknown][]): string[] {
  const file = fileURLToPath(new URL("../generated/values.ts", import.meta.url));
  const lines = new Set(
    values.map(([type, value]) => `(${JSON.stringify(value)}) satisfies philos.${type};`),
  );
  writeFileSync(file, ['import type * as philos from "philos";', ...lines].join("\n"));
  const options = { strict: true, noEmit: true, module: ts.ModuleKind.NodeNext, types: [] };
  return ts
    .getPreEmitDiagnostics(ts.createProgram([file], options))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n").slice(0, 400));
}

function valuesOf(name: string): [string, unknown][] {
  const listed = listing(name);
  const session = new Session(name, {
    seed: 7,
    seats: Array<string>(listed.players).fill("random"),
    clock: "60",
  });
  const values: [string, unknown][] = [
    ["Listing", listed],
    ["Ranked", session.rank(Number(session.turn), "beginner")[0]],
  ];
  for (let steps = 0; steps < 400 && session.turn !== "over"; steps++) {
    const [step, viewer] = [session.step(), steps % 2 ? 0 : "all"] as const;
    if (steps < 4 || steps % 23 === 0)
      values.push([`ViewOf<"${name}">`, session.view(viewer)], ["Step", step]);
  }
  const kinds = new Map(session.happenings(0).map((news) => [news.key, news]));
  return values.concat(
    [...kinds.values()].map((news) => ["News", news]),
    [
      [`ViewOf<"${name}">`, session.view("public")],
      ["Scene", session.scene({ viewer: 0 })],
      ["Picture", { ...session.present().picture(0), svg: "" }],
      ["Entry", session.history(0)[0]],
      ["Waiting", session.waiting],
      ["Turn", session.turn],
      ["ClockReading", session.clock],
      ["RecordInfo", recordInfo(session.save())],
    ],
  );
}

test("every value has exactly its type", () => {
  const values = [...games(), ...presets().map(({ name }) => name)].flatMap(valuesOf);
  values.push(
    ["Equity", equity(["AA", "KK"], { samples: 9 })[0]],
    ["ReadGame", readGames("1. e5 *", { format: "pgn" }).next().value],
  );
  const chess = new Session("chess");
  values.push(["Clicked", chess.click(0, "e2")], ["Clicked", chess.click(0, "e4")]);
  values.push(["MoveAnalysis", chess.analyse(0, "beginner")[0]]);
  assert.deepEqual(complaints(values), []);
});

test("a value with a field too many, too few or of another kind would be noticed", () => {
  const { offer, ...rest } = new Session("chess").view(0);
  const wrong = [rest, { ...rest, offer, more: 1 }, { ...rest, offer: "0" }];
  assert.equal(complaints(wrong.map((view) => ["Chess.View", view])).length, 3);
});
