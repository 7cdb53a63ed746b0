// A game that is being played, in the worker.

import { listing, Session, type Presenter } from "../api.js";
import type { Action, GameState, Look, Setup } from "./protocol.js";
import { now, type Show } from "./show.js";

const PACING = "round-pause=on await-replies=on";

/** The bots think for so many seconds before the worker looks for clicks again. */
const SLICE = 0.03;

/** A game that goes on by itself is saved every so many seconds, and so is a running clock. */
const BUSY_SAVE = 0.25;
const CLOCK_SAVE = 2;

/** The seats set the number of players where the rules leave it open. */
function begin({ game, seats, rules = "", ...options }: Setup): Session {
  const listed = listing(game, { rules });
  const isOpen =
    listed.options.some(({ name }) => name === "players") && !/players\s*=/i.test(rules);
  const usual = Array.from({ length: listed.players }, (_, seat) => (seat ? "casual" : "human"));
  return new Session(game, {
    ...options,
    rules: seats && isOpen ? `${rules} players=${seats.length}` : rules,
    seats: seats ?? usual,
    dealer: "on-request",
    pacing: PACING,
  });
}

function resume(record: string): Session {
  const session = Session.load(record, { dealer: "on-request" });
  session.setPacing(PACING);
  return session;
}

export class Play implements Show {
  readonly #session: Session;
  readonly #presenter: Presenter;
  #log = { key: "", lines: [] as string[] };
  #saved = { cursor: "", at: -Infinity };

  constructor(source: Setup | string) {
    this.#session = typeof source === "string" ? resume(source) : begin(source);
    this.#presenter = this.#session.present();
  }

  /** A new game with the same rules and players. Two players change sides. */
  rematch(): Play {
    const { game, rules, seats, names, clock } = this.#session;
    const position = /^position (.*)/m.exec(this.#session.save())?.[1];
    const order = <T>(all: T[]): T[] => (all.length === 2 && !position ? all.reverse() : all);
    const setup = { game, rules, position, clock: clock?.control };
    return new Play({ ...setup, seats: order(seats), names: order(names) });
  }

  act(action: Action): void {
    const presenter = this.#presenter;
    presenter.tick(now());
    // What a person does is saved at once.
    if (action.kind !== "drag") this.#saved.at -= BUSY_SAVE;
    if (action.kind === "click") presenter.click(action.id, action.amount);
    else if (action.kind === "click-at") presenter.clickAt(action.at);
    else if (action.kind === "drag") presenter.drag(action.from, action.to);
    else if (action.kind === "release") presenter.release(action.at);
    else if (action.kind === "undo") presenter.undo();
    else if (action.kind === "hint") presenter.hint();
  }

  advance({ speed, animated, ...options }: Look): ReturnType<Show["advance"]> {
    const [presenter, session, end] = [this.#presenter, this.#session, now() + SLICE];
    presenter.setSpeed(speed);
    presenter.setAnimated(animated);
    while (presenter.work(now()) && now() < end);

    const time = now();
    const picture = presenter.picture(time, options);
    const key = `${options.lang} ${session.cursor}`;
    if (key !== this.#log.key) this.#log = { key, lines: presenter.log(options.lang) };
    const play = { hasPeople: session.seats.includes("human"), isOver: session.turn === "over" };
    return {
      frame: { picture, log: this.#log.lines, notice: presenter.notice(options.lang), play },
      due: presenter.untilDue(time),
      isBusy: presenter.isBusy(time),
    };
  }

  change(isBusy: boolean): GameState | undefined {
    const [session, at] = [this.#session, now()];
    if (isBusy && at < this.#saved.at + BUSY_SAVE) return undefined;
    const isClockDue = at > this.#saved.at + CLOCK_SAVE && session.clock?.running != null;
    if (session.cursor === this.#saved.cursor && !isClockDue) return undefined;
    this.#saved = { cursor: session.cursor, at };
    return { record: session.save(), scores: session.scores, places: session.places };
  }

  free(): void {
    this.#presenter.free();
    this.#session.free();
  }
}
