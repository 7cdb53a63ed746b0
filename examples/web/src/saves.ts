// The games that the browser keeps. Each is one record under its own id.

import { createStore, del, entries, get, update } from "idb-keyval";

import { warn } from "./screen";
import { reasonOf, t } from "./words";

export interface Save {
  record: string;
  /** When it was last played, in milliseconds since 1970. */
  time: number;
}

const store = createStore("philos", "games");

/** The games that the browser would not keep. They last as long as the tab. */
const unkept = new Map<string, Save>();

/** Whatever is stored is taken for a save, and its record is checked when it is used. */
function asSave(stored: unknown): Save {
  const { record, time } = (stored ?? {}) as Partial<Record<keyof Save, unknown>>;
  const isTime = typeof time === "number" && !Number.isNaN(new Date(time).getTime());
  return { record: typeof record === "string" ? record : "", time: isTime ? time : 0 };
}

async function orElse<T>(read: () => Promise<T>, fallback: T): Promise<T> {
  try {
    return await read();
  } catch {
    return fallback;
  }
}

export async function readSave(id: string): Promise<Save> {
  const stored = unkept.get(id) ?? (await orElse(() => get<unknown>(id, store), undefined));
  if (stored === undefined) throw new Error("this browser has no such game");
  return asSave(stored);
}

/** The latest comes first. */
export async function allSaves(): Promise<[id: string, save: Save][]> {
  const all = new Map([...(await orElse(() => entries<string, unknown>(store), [])), ...unkept]);
  const saves = [...all].map(([id, stored]): [string, Save] => [id, asSave(stored)]);
  return saves.sort((a, b) => b[1].time - a[1].time);
}

export async function deleteSave(id: string): Promise<void> {
  unkept.delete(id);
  await orElse(() => del(id, store), undefined);
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A record's events, without the readings of its clock, which differ between any two tabs. */
const eventsOf = (record: string): string =>
  record.slice(record.indexOf("\n\n")).replace(/^tag .*\n/gm, "");

/** Saves one tab's game as it goes on, and never over what another tab has saved. */
export class Keeper {
  id: string;
  /** The record that this tab last read or wrote. */
  #known: string | undefined;
  #latest = "";
  #hasWarned = false;
  #queue = Promise.resolve();

  constructor(id = newId(), known?: string) {
    [this.id, this.#known] = [id, known];
  }

  /** If another tab has changed the game, this one's goes on under a new id. */
  save(record: string): Promise<void> {
    this.#latest = record;
    return (this.#queue = this.#queue.then(() => this.#write(this.#latest)));
  }

  async #write(record: string): Promise<void> {
    if (record === this.#known) return;
    const save = { record, time: Date.now() };
    try {
      if (!(await this.#replace(save))) {
        this.id = newId();
        await this.#replace(save);
        warn(t("other-tab"));
      }
      this.#known = record;
      unkept.delete(this.id);
    } catch (error) {
      if (!this.#hasWarned) warn(t("not-kept"), reasonOf(error));
      this.#hasWarned = true;
      unkept.set(this.id, save);
    }
  }

  /** The check and the write are one transaction. */
  async #replace(save: Save): Promise<boolean> {
    let isOurs = false;
    const replace = (stored: unknown): unknown => {
      isOurs =
        stored === undefined ||
        [this.#known ?? "", save.record].map(eventsOf).includes(eventsOf(asSave(stored).record));
      return isOurs ? save : stored;
    };
    await update(this.id, replace, store);
    return isOurs;
  }
}

/** Keeps a new game, and returns its id. */
export async function keep(record: string): Promise<string> {
  const keeper = new Keeper();
  await keeper.save(record);
  return keeper.id;
}
