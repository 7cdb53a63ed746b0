// A stored game that is stepped through, in the worker.

import { Playback, say, type Viewer } from "../api.js";
import type { Action, Look } from "./protocol.js";
import { now, type Show } from "./show.js";

export class Review implements Show {
  readonly #playback: Playback;
  readonly #viewer: Viewer;
  #side: number;
  /** When the latest move began to be animated, and for how long it is. */
  #motion = { began: 0, seconds: 0 };

  constructor(record: string, viewer: Viewer) {
    this.#playback = new Playback(record);
    [this.#viewer, this.#side] = [viewer, typeof viewer === "number" ? viewer : 0];
  }

  act(action: Action, { layout, animated }: Look): void {
    const playback = this.#playback;
    const before = playback.current;
    if (action.kind === "turn") this.#side = (this.#side + 1) % playback.players;
    else if (action.kind === "seek") playback.seek(action.moves);
    else if (action.kind === "step") playback.seek(Math.max(0, before + action.by));
    const isShown = animated && playback.current === before + 1;
    const seconds = isShown
      ? playback.duration({ layout, side: this.#side, viewer: this.#viewer })
      : 0;
    this.#motion = { began: now(), seconds };
  }

  advance({ speed, layout, theme, lang }: Look): ReturnType<Show["advance"]> {
    const playback = this.#playback;
    const { current, moves } = playback;
    const options = { layout, theme, lang, side: this.#side, viewer: this.#viewer };
    const elapsed = (now() - this.#motion.began) * speed;
    const isBusy = elapsed < this.#motion.seconds;
    const args = { current: { number: current }, moves: { number: moves } };
    return {
      frame: {
        picture: playback.picture(options, isBusy ? elapsed : undefined),
        log: playback.log(options),
        notice: null,
        review: { current, moves, text: say({ key: "table-progress", args }, lang) },
      },
      due: isBusy ? 0.016 : null,
      isBusy,
    };
  }

  free(): void {
    this.#playback.free();
  }
}
