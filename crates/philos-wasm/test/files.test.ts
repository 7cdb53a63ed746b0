import assert from "node:assert/strict";
import { test } from "node:test";

import { equity, Playback, readGames, recordInfo, Table, writeGames } from "philos";

import { refuses, stored } from "./support.js";

interface Case {
  file: string;
  games: { moves?: number; scores?: number[]; position?: string }[];
}

test("each file that the Rust tests read gives the same games", () => {
  const lines = stored("files/data/expected.jsonl").toString().trim().split("\n");
  let compared = 0;
  for (const { file, games } of lines.map((line) => JSON.parse(line) as Case)) {
    const read = [...readGames(stored(`files/data/${file}`), { name: file })];
    assert.equal(read.length, games.length, file);
    for (const [index, { record, error }] of read.entries()) {
      const { moves, scores, position } = games[index] ?? {};
      if (moves === undefined && !scores && !position) continue;
      // A game with a null move can be checked in Rust, but no record holds it.
      if (file === "null-move.pgn" && error?.message.includes("null move")) continue;
      assert.ok(record, file);
      const [summary, table] = [recordInfo(record), Table.load(record, { dealer: "manual" })];
      if (moves !== undefined) assert.equal(summary.moves, moves, file);
      if (scores) assert.deepEqual(summary.scores, scores, file);
      if (position) assert.equal(table.position, position, file);
      compared++;
    }
  }
  assert.ok(compared >= 30);
});

test("a file gives the same as text and as bytes, however it was saved", () => {
  const text = '[White "Réti"]\n\n1. Nf3 d5 *\n';
  const forms = [
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
    new TextEncoder().encode(text).buffer,
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(text, "latin1"),
    Buffer.from(`junk${text}`).subarray(4),
  ];
  const [clean] = readGames(text);
  assert.equal(recordInfo(clean?.record ?? "").names[0], "Réti");
  for (const form of forms) assert.equal(readGames(form).next().value?.record, clean?.record);
});

test("a bad game has its error and its sound part, and the next one follows", () => {
  const [bad, good] = readGames("1. e4 e5 2. Ke3 *\n\n1. d4 *\n", { format: "pgn" });
  assert.deepEqual(
    [bad?.record, bad?.error?.code, recordInfo(bad?.partial ?? "").moves],
    [null, "bad-game", 2],
  );
  assert.equal(good?.error, null);
  refuses(() => readGames(" "), "empty", /empty/);
  refuses(() => readGames(new Uint8Array(2 ** 28 + 1)), "too-large", /at most/);
});

test("games are written in their players' format", () => {
  const table = new Table("chess");
  table.play("e4");
  const { extension, text } = writeGames([table.record(), table.record()]);
  assert.deepEqual([extension, text.match(/1\. e4/g)?.length], ["pgn", 2]);
  refuses(() => writeGames([new Table("ludo").record()]), "no-format", /ludo/);
});

test("a playback shows any move", () => {
  const playback = new Playback(
    readGames("1. e4 e5 2. Nf3 *", { name: "a.pgn" }).next().value?.record ?? "",
  );
  playback.seek(2);
  assert.deepEqual([playback.current, playback.moves, playback.log().length], [2, 3, 2]);
  assert.ok(playback.scene().items.some(({ id }) => id === "e5"));
  assert.notEqual(playback.picture({}, playback.duration() / 2).svg, playback.picture().svg);
});

test("equities are exact or sampled", () => {
  const [exact] = equity(["AhKh", "QQ+,AKs:0.5"], { board: "2h 7h Qc" });
  const [sampled] = equity(["AhKh", "QQ+,AKs:0.5"], {
    board: "2h 7h Qc",
    samples: 20_000,
    seed: 7,
  });
  assert.ok(exact && sampled);
  assert.equal(exact.equity.toFixed(3), "0.410");
  assert.ok(Math.abs(sampled.equity - exact.equity) < 4 * sampled.standard_error);
  refuses(() => equity(["AA", "KZ"]), "bad-range", /^range 2/);
});
