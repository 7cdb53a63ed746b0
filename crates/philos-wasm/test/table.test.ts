import assert from "node:assert/strict";
import { test } from "node:test";

import { games, presets, Table } from "philos";

import { refuses, stored } from "./support.js";

test("a table lists moves, plays them and keeps the score", () => {
  const table = new Table("chess", { seed: 7 });
  assert.deepEqual([table.turn, table.moves().length, table.places], [0, 20, null]);
  assert.deepEqual(
    ["f3", "e5", "g4", "Qh4#"].map((move) => table.play(move)),
    ["f2f3", "e7e5", "g2g4", "d8h4"],
  );
  assert.deepEqual([table.turn, table.moves(), table.places], ["over", [], [2, 1]]);
  assert.ok((table.scores[1] ?? 0) > (table.scores[0] ?? 0));
  assert.equal(table.undo(), "d8h4");
  assert.ok(table.notatedMoves().includes("Qh4#"));
});

test("a move is played by its index as by its text", () => {
  const [byIndex, byText] = [
    new Table("backgammon", { seed: 7 }),
    new Table("backgammon", { seed: 7 }),
  ];
  for (let ply = 0; ply < 20; ply++) {
    assert.equal(byIndex.moveCount, byText.moves().length);
    byIndex.playNth(ply % byIndex.moveCount);
    byText.play(byText.moves()[ply % byText.moveCount] ?? "");
  }
  refuses(() => byIndex.playNth(byIndex.moveCount), "bad-argument", /^index: there are/);
  assert.equal(byIndex.record(), byText.record());
});

test("the same seed and moves give the same game as in Rust", () => {
  for (const game of games()) {
    const records = stored(`golden/${game}.txt`)
      .toString()
      .split(/^(?=philos 1$)/m);
    assert.ok(records.length >= 2);
    for (const record of records) {
      const header = (name: string): string | undefined =>
        new RegExp(`^${name} (.*)`, "m").exec(record)?.[1];
      const table = new Table(game, {
        rules: header("rules"),
        seed: header("seed"),
        dealer: "on-request",
      });
      for (const event of record.split("\n\n")[1]?.trim().split("\n") ?? []) {
        if (table.turn === "chance") assert.equal(table.roll(), event);
        else assert.ok(table.moves().includes(event) && table.play(event) === event, event);
      }
      assert.equal(table.scores.join(" "), header("tag Scores"));
    }
  }
});

test("a seed is a number, a bigint or hex digits, and without one each game is another", () => {
  const deal = (seed?: number | bigint | string): string => new Table("rummy", { seed }).record();
  assert.equal(deal(7n), deal(7));
  assert.equal(deal("07".padEnd(64, "0")), deal(7));
  assert.notEqual(deal(2n ** 64n - 1n), deal(7));
  assert.notEqual(deal(), deal());
});

test("rules are text or an object, and a preset is taken for a game", () => {
  const { rules } = new Table("ludo", {
    rules: { players: 3, "six-again": true, overshoot: "stay" },
  });
  assert.equal(rules, new Table("ludo", { rules: "players=3 six-again=on overshoot=stay" }).rules);
  for (const { name, game } of presets()) assert.equal(new Table(name).game, game);
});

test("a seat sees only its own cards, and plays only its own moves", () => {
  const table = new Table("gin", { seed: 7 });
  assert.deepEqual(
    table.view(0).hands.map(({ hidden }) => hidden),
    [0, 10],
  );
  assert.deepEqual(
    table.view("public").hands.map(({ hidden }) => hidden),
    [10, 10],
  );
  assert.equal(table.history(0).filter(({ seen }) => seen.includes("?")).length, 10);
  refuses(() => table.play("pass", 1 - Number(table.turn)), "not-your-turn", /not your turn/);
});

test("a record with its seed, and a clone, go on as the table does", () => {
  const table = new Table("backgammon");
  const tables = [table, table.clone(), Table.load(table.recordWithSeed())];
  for (const one of tables) for (let moves = 0; moves < 9; moves++) one.play(one.moves()[0] ?? "");
  assert.equal(new Set(tables.map((one) => one.record())).size, 1);
});

test("a rewind goes to a cursor, which is stale once its event is gone", () => {
  const table = new Table("chess");
  const start = table.cursor;
  table.play("e4");
  const later = table.cursor;
  table.rewind(start);
  assert.equal(table.moves().length, 20);
  refuses(() => table.rewind(later), "stale-cursor", /taken back/);
});

test("perft gives the published counts", () => {
  const position = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
  assert.equal(new Table("chess").perft(5), 4_865_609);
  assert.equal(new Table("chess", { position }).perft(4), 4_085_603);
  assert.equal(new Table("checkers").perft(7), 179_740);
});

test("a picture follows its options", () => {
  const table = new Table("chess");
  assert.match(table.svg({ lang: "hu", layout: "tall" }), /viewBox="0 0 720 1280"[^]*Világos/);
  assert.notEqual(table.svg({ theme: "dark" }), table.svg());
  const rook = (side: number): number =>
    table.scene({ side }).items.find(({ id }) => id === "a1")?.rect.y ?? 0;
  assert.ok(rook(0) > rook(1));
});
