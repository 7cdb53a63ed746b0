// All that stands beside the board: the buttons, the notice and the log.

import { labelOf } from "./board.js";
import { create, setLines, setText } from "./dom.js";
import type { Action, Frame, Words } from "./protocol.js";

const ARROWS = { first: "⇤", previous: "←", next: "→", last: "⇥" };

/** A screen reader is told so many of the log's new lines at a time. */
const MAX_ANNOUNCED = 8;

export class Panel {
  readonly #act: (action: Action) => void;
  readonly #buttons = new Map<keyof Words, HTMLButtonElement>();
  readonly #prompt = create("p", { class: "unseen", role: "status" });
  readonly #notice = create("p", { class: "notice", part: "notice", role: "alert" });
  readonly #keys = create("p", { id: "keys", hidden: "" });
  readonly #amount = create("input", { type: "number", id: "amount", inputmode: "numeric" });
  readonly #amountLabel = create("label", { for: "amount" });
  readonly #amountRow = create("div", { class: "amount" }, this.#amountLabel, this.#amount);
  readonly #slider = create("input", { type: "range", min: "0" });
  readonly #progress = create("p", { class: "progress", "aria-hidden": "true" });
  readonly #lines = create("ol");
  readonly #log = create(
    "div",
    { class: "log", part: "log", role: "log", "aria-live": "off", tabindex: "0" },
    this.#lines,
  );
  readonly #news = create("div", { class: "unseen", "aria-live": "polite" });
  readonly #summary = create("summary");
  readonly #description = create("ul");
  readonly #play: HTMLElement;
  readonly #review: HTMLElement;
  readonly element: HTMLElement;
  #amountTarget = "";

  constructor(act: (action: Action) => void, rematch: () => void) {
    this.#act = act;
    const row = (...children: Node[]): HTMLElement =>
      create("div", { class: "buttons" }, ...children);
    this.#play = row(
      this.#button("undo", { kind: "undo" }),
      this.#button("hint", { kind: "hint" }),
      this.#button("rematch", rematch),
    );
    this.#review = create(
      "div",
      { class: "review" },
      row(
        this.#button("first", { kind: "seek", moves: 0 }),
        this.#button("previous", { kind: "step", by: -1 }),
        this.#button("next", { kind: "step", by: 1 }),
        this.#button("last", { kind: "seek", moves: Number.MAX_SAFE_INTEGER }),
      ),
      this.#slider,
      row(this.#progress, this.#button("turn", { kind: "turn" })),
    );
    const details = create("details", {}, this.#summary, this.#description);
    const parts = [this.#play, this.#review, this.#amountRow, this.#notice, this.#log];
    this.element = create("div", { class: "panel", part: "panel" }, ...parts);
    this.element.append(this.#news, this.#prompt, details, this.#keys);

    this.#slider.addEventListener("input", () =>
      act({ kind: "seek", moves: this.#slider.valueAsNumber }),
    );
    this.#amount.addEventListener("change", () => {
      const [id, amount] = [this.#amountTarget, this.#amount.valueAsNumber];
      if (this.#amount.reportValidity()) act({ kind: "click", id, amount });
    });
    this.#amount.required = true;
  }

  #button(word: keyof Words, does: Action | (() => void)): HTMLButtonElement {
    const button = create("button", { type: "button", part: "button", class: word });
    button.addEventListener("click", typeof does === "function" ? does : () => this.#act(does));
    this.#buttons.set(word, button);
    return button;
  }

  translate(words: Words): void {
    for (const [word, button] of this.#buttons) {
      const arrow = (ARROWS as Partial<Words>)[word];
      button.textContent = arrow ?? words[word];
      if (arrow) button.title = button.ariaLabel = words[word];
    }
    this.#log.ariaLabel = words.log;
    this.#slider.ariaLabel = words.move;
    this.#summary.textContent = words.description;
    this.#keys.textContent = words.keys;
  }

  show({ picture, log, notice, play, review }: Frame): void {
    setText(this.#notice, notice ?? "");
    const news = setLines(this.#lines, log);
    if (news.length > 0) {
      this.#log.scrollTop = 0;
      this.#news.append(
        ...news.slice(-MAX_ANNOUNCED).map((line) => create("p", {}, new Text(line))),
      );
      while (this.#news.childElementCount > MAX_ANNOUNCED) this.#news.firstChild?.remove();
    }
    setText(this.#prompt, picture.prompt);
    setLines(this.#description, picture.description);

    [this.#play.hidden, this.#review.hidden] = [!play, !review];
    const shown = {
      undo: play?.hasPeople,
      hint: play?.hasPeople && !play.isOver,
      rematch: play?.isOver,
    };
    for (const [word, isShown] of Object.entries(shown)) {
      this.#buttons.get(word as keyof Words)?.toggleAttribute("hidden", !isShown);
    }
    if (review) {
      Object.assign(this.#slider, {
        max: review.moves,
        value: review.current,
        ariaValueText: review.text,
      });
      setText(this.#progress, review.text);
    }

    const target = picture.targets.find(({ slides }) => slides);
    this.#amountRow.hidden = !target?.amount;
    if (!target?.amount) return;
    this.#amountTarget = target.id;
    setText(this.#amountLabel, labelOf(target));
    Object.assign(this.#amount, { min: target.amount.least, max: target.amount.most });
    if (!this.#amount.matches(":focus")) this.#amount.valueAsNumber = target.amount.default;
  }
}
