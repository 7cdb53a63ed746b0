// A stored game in a few words.

import { listing, type RecordInfo } from "philos";

import { settings } from "./settings";
import { t, titleOf } from "./words";

export const occupantOf = (name: string): string => t("occupant", { name });

/** The title of its preset, if it has just those rules, and else of its game. */
export function titleOfRules({ game, rules }: Pick<RecordInfo, "game" | "rules">): string {
  const isPlayed = ({ name }: { name: string }): boolean => listing(name).rules === rules;
  return titleOf((rules && listing(game).presets.find(isPlayed)?.name) || game);
}

export function playersOf({ game, rules, names, seats }: RecordInfo): string {
  const { sides } = listing(game, { rules, lang: settings.lang }).wording;
  const player = (seat: string, index: number): string | undefined =>
    names[index] ?? (seat === "human" ? sides[index] : occupantOf(seat));
  const all = seats.map(player);
  const counted = (name: string | undefined): string => {
    const count = all.filter((other) => other === name).length;
    return count > 1 ? `${count} × ${name ?? ""}` : (name ?? "");
  };
  return [...new Set(all)].map(counted).join(" – ");
}

export const progressOf = ({ moves, places }: RecordInfo): string =>
  t(places ? "finished" : "moves", { moves });
