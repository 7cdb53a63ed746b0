// The picture of a game, with a button over each of its targets.

import type { Picture, Point, Rect, Target } from "../api.js";
import { create } from "./dom.js";
import type { Action } from "./protocol.js";

/** A pointer that moves by more than so many pixels is dragging. */
const SLOP = 8;

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const centre = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const labelOf = ({ label }: Target): string =>
  typeof label === "string" ? label : label.key;

export class Board {
  readonly #drawing = create("div", { class: "drawing", "aria-hidden": "true" });
  readonly #layer = create("div", { class: "targets" });
  readonly element = create(
    "div",
    { class: "board", part: "board", role: "group", tabindex: "-1", "aria-describedby": "keys" },
    this.#drawing,
    this.#layer,
  );

  readonly #act: (action: Action) => void;
  readonly #buttons = new Map<string, HTMLButtonElement>();
  #picture: Picture | undefined;
  #press: { x: number; y: number; from: Point; pointer: number; isDrag: boolean } | undefined;
  /** Where the keyboard last was, while the keyboard is in use. */
  #caret: Point | undefined;

  constructor(act: (action: Action) => void) {
    this.#act = act;
    const board = this.element;
    board.addEventListener("pointerdown", (event) => this.#down(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#up(event, this.#point(event)));
    board.addEventListener("pointercancel", (event) => this.#up(event));
    board.addEventListener("click", (event) => this.#click(event));
    board.addEventListener("keydown", (event) => this.#key(event));
  }

  show(picture: Picture): void {
    const before = this.#picture;
    this.#picture = picture;
    this.element.style.setProperty("--ratio", String(picture.bounds.width / picture.bounds.height));
    // The library escapes all text in it.
    if (picture.svg !== before?.svg) this.#drawing.innerHTML = picture.svg;
    this.#place(picture);
  }

  #place({ targets, bounds }: Picture): void {
    const focused = (): Element | null => (this.element.getRootNode() as ShadowRoot).activeElement;
    const fresh = targets.filter(({ id }) => !this.#buttons.has(id));
    for (const [id, button] of this.#buttons) {
      if (targets.some((target) => target.id === id)) continue;
      if (button === focused()) this.element.focus({ preventScroll: true });
      button.remove();
      this.#buttons.delete(id);
    }
    let previous: HTMLButtonElement | undefined;
    for (const [order, target] of targets.entries()) {
      const { id, area, slides } = target;
      const button = this.#buttons.get(id) ?? create("button", { type: "button", "data-id": id });
      // Moving a button would take the focus from it.
      if (!button.isConnected)
        this.#layer.insertBefore(button, previous ? previous.nextSibling : this.#layer.firstChild);
      this.#buttons.set(id, (previous = button));
      button.title = button.ariaLabel = labelOf(target);
      // The keyboard has a field for the amount.
      button.tabIndex = slides ? -1 : 0;
      Object.assign(button.style, {
        left: `${(100 * (area.x - bounds.x)) / bounds.width}%`,
        top: `${(100 * (area.y - bounds.y)) / bounds.height}%`,
        width: `${(100 * area.width) / bounds.width}%`,
        height: `${(100 * area.height) / bounds.height}%`,
        rotate: `${area.angle}deg`,
        zIndex: order,
      });
    }
    if (this.#caret && focused() === this.element) this.#focusNearest(fresh, this.#caret);
  }

  #point({ clientX, clientY }: MouseEvent): Point {
    const box = this.element.getBoundingClientRect();
    const { x = 0, y = 0, width = 0, height = 0 } = this.#picture?.bounds ?? {};
    return {
      x: x + ((clientX - box.left) * width) / box.width,
      y: y + ((clientY - box.top) * height) / box.height,
    };
  }

  #targetOf(event: Event): Target | undefined {
    return this.#picture?.targets.find(({ id }) => this.#buttons.get(id) === event.target);
  }

  #down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const { clientX: x, clientY: y, pointerId: pointer } = event;
    const press = { x, y, from: this.#point(event), pointer, isDrag: false };
    this.#press = this.#targetOf(event) && press;
    this.#caret = undefined;
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointer !== event.pointerId || event.buttons === 0) return;
    press.isDrag ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP;
    if (!press.isDrag) return;
    this.element.setPointerCapture(event.pointerId);
    this.#act({ kind: "drag", from: press.from, to: this.#point(event) });
  }

  #up(event: PointerEvent, at?: Point): void {
    if (this.#press?.pointer !== event.pointerId) return;
    if (this.#press.isDrag) this.#act({ kind: "release", at });
    this.#press.pointer = NaN;
  }

  #click(event: MouseEvent): void {
    const [target, isPointer] = [this.#targetOf(event), event.detail > 0];
    const endsDrag = isPointer && this.#press?.isDrag;
    this.#press = undefined;
    if (endsDrag) return;
    if (target && !(target.slides && isPointer)) {
      if (!isPointer) this.#caret = centre(target.area);
      this.#act({ kind: "click", id: target.id });
    } else if (isPointer) this.#act({ kind: "click-at", at: this.#point(event) });
  }

  #key(event: KeyboardEvent): void {
    const [way, targets] = [DIRECTIONS[event.key], this.#picture?.targets ?? []];
    if (!way || event.altKey || event.ctrlKey || event.metaKey || targets.length === 0) return;
    event.preventDefault();
    const own = this.#targetOf(event);
    const from = own ? centre(own.area) : (this.#caret ?? { x: 0, y: 0 });
    const along = ({ area }: Target): number =>
      (centre(area).x - from.x) * way.x + (centre(area).y - from.y) * way.y;
    this.#focusNearest(own ? targets.filter((target) => along(target) > 1) : targets, from, way);
  }

  /** With a `way`, a step across it counts for more than one along it. */
  #focusNearest(targets: Target[], from: Point, way: Point = { x: 0, y: 0 }): void {
    const distance = ({ area }: Target): number => {
      const [dx, dy] = [centre(area).x - from.x, centre(area).y - from.y];
      return Math.hypot(dx, dy) + 2 * Math.abs(dx * way.y - dy * way.x);
    };
    const [nearest] = targets
      .filter(({ slides }) => !slides)
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) this.#buttons.get(nearest.id)?.focus({ preventScroll: true });
  }
}
