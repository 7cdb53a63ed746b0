// What the element and its worker tell each other.

import type { Layout, Picture, Point, Theme, Viewer } from "../api.js";

/** A new game, as the element's attributes give it. */
export interface Setup {
  game: string;
  rules?: string;
  position?: string;
  seed?: string;
  seats?: string[];
  names?: (string | null)[];
  clock?: string;
}

/** What the element shows: a new game, a saved one that goes on, or one that is stepped through. */
export type Source = { setup: Setup } | { load: string } | { review: string; viewer: Viewer };

export interface Look {
  layout: Layout;
  theme: Theme;
  lang: string;
  speed: number;
  animated: boolean;
}

export type Action =
  | { kind: "click"; id: string; amount?: number }
  | { kind: "click-at"; at: Point }
  | { kind: "drag"; from: Point; to: Point }
  | { kind: "release"; at?: Point }
  | { kind: "seek"; moves: number }
  | { kind: "step"; by: number }
  | { kind: "undo" | "hint" | "turn" };

export type Request =
  | { kind: "open"; source: Source }
  | { kind: "rematch" }
  | { kind: "look"; look: Look }
  | { kind: "catalogue"; lang: string; fluent: string }
  | Action;

export const WORDS = [
  "undo",
  "hint",
  "rematch",
  "log",
  "board",
  "description",
  "keys",
  "first",
  "previous",
  "next",
  "last",
  "move",
  "turn",
  "failed",
] as const;

export type Words = Record<(typeof WORDS)[number], string>;

/** All that is on the screen. */
export interface Frame {
  picture: Picture;
  log: string[];
  notice: string | null;
  /** Whether a person plays, and whether the game is over. */
  play?: { hasPeople: boolean; isOver: boolean };
  /** How far a game has been stepped through. */
  review?: { current: number; moves: number; text: string };
}

/** How a game stands, as the event `philos-change` tells it. */
export interface GameState {
  /** The whole session as text, for `load`. It gives away every card. */
  record: string;
  /** Each player's score so far. */
  scores: number[];
  /** Each player's place, once the game is over. */
  places: number[] | null;
}

export type Report =
  | { kind: "words"; words: Words }
  | { kind: "frame"; frame: Frame; isBusy: boolean }
  | { kind: "change"; state: GameState }
  | { kind: "opened" }
  | { kind: "failure"; code: string; message: string };

/** `serial` counts the requests, and a report has that of the last one that was taken. */
export type Numbered<T> = T & { serial: number };
