// All that the package offers, without the loading of its WebAssembly.

import { GameReader } from "./philos.js";
import type { ReadGame, ReadOptions } from "./types/index.js";

export { PhilosError } from "./error.js";
export {
  addCatalogue,
  equity,
  games,
  listing,
  Playback,
  Presenter,
  presets,
  recordInfo,
  say,
  Session,
  Table,
  writeGames,
} from "./philos.js";
export type * from "./types/index.js";

function* each(reader: GameReader): Generator<ReadGame, undefined> {
  try {
    for (let game = reader.read(); game; game = reader.read()) yield game;
  } finally {
    reader.free();
  }
}

/**
 * The games of a file, which are read as they are asked for: records, PGN, PDN, backgammon matches or
 * PHH, of up to 256 MiB. A bad game has an `error`, and the others follow it. It throws if the file is
 * empty or in no known format.
 */
export function readGames(
  data: string | Uint8Array | ArrayBuffer,
  options?: ReadOptions,
): Generator<ReadGame, undefined> {
  return each(new GameReader(data, options));
}
