// What the worker can put on the screen.

import type { Action, Frame, GameState, Look } from "./protocol.js";

/** Times are in seconds. */
export interface Show {
  act(action: Action, look: Look): void;
  /** Does a slice of any work, and gives the frame and how long until the next one. */
  advance(look: Look): { frame: Frame; due: number | null; isBusy: boolean };
  /** How the game stands, if that has changed since the last call. */
  change?(isBusy: boolean): GameState | undefined;
  free(): void;
}

export const now = (): number => performance.now() / 1000;
