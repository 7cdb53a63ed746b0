// Races the package against chessops, and gives the size of its WebAssembly.
//
//     npm ci && npm start -- [SECONDS]
//
// The two take turns in one process, and are timed in processor time. A step is a leaf of each one's
// own perft, which counts the last ply without making it, or a ply of a uniformly random game.
// chessops is GPL, so it is installed only here.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import type { NormalMove } from "chessops";
import { Chess } from "chessops/chess";
import { perft } from "chessops/debug";
import { INITIAL_FEN, parseFen } from "chessops/fen";
import { Table } from "philos";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const PROMOTIONS = ["queen", "rook", "bishop", "knight"] as const;
const TURNS = 5;

type Work = () => number;

const choose = <T>(items: T[]): T | undefined => items[Math.floor(Math.random() * items.length)];

function ourGameByIndex(): number {
  const table = new Table("chess");
  let plies = 0;
  for (let count; (count = table.moveCount); plies++)
    table.playNth(Math.floor(Math.random() * count));
  table.free();
  return plies;
}

function ourGameByText(): number {
  const table = new Table("chess");
  let plies = 0;
  for (let move; (move = choose(table.moves())); plies++) table.play(move);
  table.free();
  return plies;
}

function theirGame(): number {
  const position = Chess.default();
  for (let plies = 0; ; plies++) {
    const moves: NormalMove[] = [];
    for (const [from, targets] of position.allDests()) {
      const isPawn = position.board.pawn.has(from);
      for (const to of targets) {
        if (isPawn && (to < 8 || to >= 56))
          moves.push(...PROMOTIONS.map((promotion) => ({ from, to, promotion })));
        else moves.push({ from, to });
      }
    }
    const move = choose(moves);
    if (!move || position.halfmoves >= 100 || position.isInsufficientMaterial()) return plies;
    position.play(move);
  }
}

function perfts(position: string, depth: number, expected: number): [Work, Work] {
  const checked = (count: Work) => (): number => {
    if (count() !== expected) throw new Error(`a perft of ${position} is wrong`);
    return expected;
  };
  return [
    checked(() => new Table("chess", { position }).perft(depth)),
    checked(() => perft(Chess.fromSetup(parseFen(position).unwrap()).unwrap(), depth)),
  ];
}

/** Steps a second. */
function rate(work: Work, seconds: number): number {
  const start = process.cpuUsage();
  for (let steps = 0; ;) {
    for (let times = 0; times < 4; times++) steps += work();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= seconds * 1e6) return (steps * 1e6) / (user + system);
  }
}

const median = (all: number[]): number => all.sort((a, b) => a - b)[all.length >> 1] ?? NaN;

const races: Record<string, [Work, Work]> = {
  "perft 4 from the start": perfts(INITIAL_FEN, 4, 197_281),
  "perft 3 of Kiwipete": perfts(KIWIPETE, 3, 97_862),
  "random games, by index": [ourGameByIndex, theirGame],
  "random games, by text": [ourGameByText, theirGame],
};
const seconds = Number(process.argv[2] ?? 2) / TURNS;
for (const [name, works] of Object.entries(races)) {
  for (const work of works) rate(work, 1);
  const turns = Array.from({ length: TURNS }, () => works.map((work) => rate(work, seconds)));
  const [ours = NaN, theirs = NaN] = [0, 1].map((side) =>
    median(turns.map((turn) => turn[side] ?? NaN)),
  );
  const millions = (steps: number): string => (steps / 1e6).toPrecision(3);
  console.log(
    `${name}: ${millions(ours)} against ${millions(theirs)} million a second, ${(ours / theirs).toFixed(1)}×`,
  );
}

const module = readFileSync(new URL(import.meta.resolve("philos/philos.wasm")));
console.log(
  `WebAssembly: ${module.length} bytes, and ${gzipSync(module, { level: 9 }).length} gzipped`,
);
