// The element <philos-table>. Importing this file defines it.

import type { Viewer } from "../api.js";
import { PhilosError } from "../error.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { create } from "./dom.js";
import { Panel } from "./panel.js";
import type { Action, Frame, GameState, Look, Report, Setup, Source } from "./protocol.js";
import { STYLE } from "./style.js";

export type { GameState };

const SETUP = ["game", "rules", "position", "seed", "seats", "names", "clock"];

/** An element that is narrower than so many pixels gets the tall layout, if the window is upright. */
const NARROW = 640;

// A page that is rendered on a server imports this file too.
const Base = typeof HTMLElement === "undefined" ? (Object as never) : HTMLElement;

/**
 * Plays any game, against bots or between people at one screen, or steps through a stored one.
 *
 * ```html
 * <philos-table game="ludo" seats="human,casual,casual,casual"></philos-table>
 * ```
 *
 * A change of `game`, `rules`, `position`, `seed`, `seats`, `names` or `clock` begins a new game, and
 * one of `lang`, `theme`, `layout` or `speed` only changes how it is shown.
 */
export class PhilosTable extends Base {
  static readonly observedAttributes = [...SETUP, "lang", "theme", "layout", "speed"];

  readonly #board = new Board((action) => this.#act(action));
  readonly #panel = new Panel(
    (action) => this.#act(action),
    () => void this.rematch().catch((error: unknown) => this.#fail(error)),
  );
  readonly #failure = create("p", { class: "failure", part: "failure", role: "alert" });
  readonly #game = [this.#board.element, this.#panel.element];
  readonly #root = create("div", { class: "table" }, this.#failure, ...this.#game);
  readonly #sentences: { lang: string; fluent: string }[] = [];
  readonly #waiting: (() => void)[] = [];

  #connection: Connection | undefined;
  #watching: AbortController | undefined;
  /** What is shown again if the element leaves the page and comes back. */
  #source: Source | undefined;
  #isSetupNew = false;
  #state: GameState | undefined;
  #look = "";
  #frame: { frame: Frame; isBusy: boolean } | undefined;
  #failedText = "The game cannot be shown:";

  constructor() {
    super();
    const [shadow, sheet] = [this.attachShadow({ mode: "open" }), new CSSStyleSheet()];
    sheet.replaceSync(STYLE);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);
    for (const part of this.#game) part.hidden = true;
  }

  /** How the game stands, once one has begun. */
  get state(): GameState | undefined {
    return this.#state;
  }

  /** Goes on with the game of a record. If that is refused, the element keeps its game. */
  load(record: string): Promise<void> {
    return this.#open({ load: record });
  }

  /** Shows the game of a record, as `viewer` knows it, with buttons to step through it. */
  review(record: string, viewer: Viewer = "all"): Promise<void> {
    return this.#open({ review: record, viewer });
  }

  /** Begins a new game with the same rules and players. Two players change sides. */
  rematch(): Promise<void> {
    const event = new Event("philos-rematch", { bubbles: true, composed: true, cancelable: true });
    return this.dispatchEvent(event)
      ? this.#connect().open({ kind: "rematch" })
      : Promise.resolve();
  }

  /** Adds sentences in a language, as the text of a Fluent file. */
  addCatalogue(lang: string, fluent: string): void {
    this.#sentences.push({ lang, fluent });
    this.#connection?.send({ kind: "catalogue", lang, fluent });
    this.#look = "";
    this.#restyle();
  }

  connectedCallback(): void {
    const { signal } = (this.#watching = new AbortController());
    const restyle = (): void => this.#restyle();
    const observers = [new ResizeObserver(restyle), new MutationObserver(restyle)] as const;
    observers[0].observe(this);
    observers[1].observe(document.documentElement, { attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => observers.forEach((one) => one.disconnect()));
    for (const query of [
      "prefers-color-scheme: dark",
      "prefers-reduced-motion",
      "orientation: portrait",
    ]) {
      matchMedia(`(${query})`).addEventListener("change", restyle, { signal });
    }
    for (const resume of this.#waiting.splice(0)) resume();
    queueMicrotask(() => this.#begin());
  }

  disconnectedCallback(): void {
    this.#watching?.abort();
    // An element that is only moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.close();
      this.#connection = undefined;
    });
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (SETUP.includes(name)) {
      this.#isSetupNew = true;
      queueMicrotask(() => this.#begin());
    } else this.#restyle();
  }

  #setup(): Setup | undefined {
    const text = (name: string): string | undefined => this.getAttribute(name)?.trim() || undefined;
    const list = (name: string): string[] | undefined =>
      text(name)
        ?.split(",")
        .map((item) => item.trim());
    const [game, rules, position, seed, , , clock] = SETUP.map(text);
    const names = list("names")?.map((name) => name || null);
    return game ? { game, rules, position, seed, clock, names, seats: list("seats") } : undefined;
  }

  #begin(): void {
    if (!this.isConnected) return;
    const setup = this.#isSetupNew ? this.#setup() : undefined;
    const source = setup ? { setup } : this.#connection ? undefined : this.#source;
    if (source) this.#open(source).catch((error: unknown) => this.#fail(error));
  }

  async #open(source: Source): Promise<void> {
    this.#isSetupNew = false;
    this.toggleAttribute("busy", true);
    // No game runs unseen.
    while (!this.isConnected) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    await this.#connect().open({ kind: "open", source });
    this.#source = source;
  }

  #connect(): Connection {
    if (this.#connection) return this.#connection;
    this.#connection = new Connection((report, isCurrent) => this.#take(report, isCurrent));
    for (const added of this.#sentences) this.#connection.send({ kind: "catalogue", ...added });
    this.#look = "";
    this.#restyle();
    return this.#connection;
  }

  #restyle(): void {
    const holds = (query: string): boolean => matchMedia(`(${query})`).matches;
    const [theme, layout] = [this.getAttribute("theme"), this.getAttribute("layout")];
    const isDark = theme === "dark" || (theme !== "light" && holds("prefers-color-scheme: dark"));
    const isNarrow = this.clientWidth < NARROW && holds("orientation: portrait");
    const speed = Number(this.getAttribute("speed"));
    const look: Look = {
      layout: layout === "tall" || (layout !== "wide" && isNarrow) ? "tall" : "wide",
      theme: isDark ? "dark" : "light",
      lang: this.closest<HTMLElement>("[lang]")?.lang ?? document.documentElement.lang,
      speed: speed > 0 && Number.isFinite(speed) ? speed : 1,
      animated: !holds("prefers-reduced-motion"),
    };
    this.#root.classList.toggle("dark", isDark);
    if (!this.#connection || this.#look === JSON.stringify(look)) return;
    this.#look = JSON.stringify(look);
    this.#connection.send({ kind: "look", look });
  }

  #act(action: Action): void {
    this.toggleAttribute("busy", true);
    this.#connection?.send(action);
  }

  #take(report: Report, isCurrent: boolean): void {
    if (report.kind === "words") {
      this.#panel.translate(report.words);
      this.#board.element.ariaLabel = report.words.board;
      this.#failedText = report.words.failed;
    } else if (report.kind === "frame") {
      if (!this.#frame) requestAnimationFrame(() => this.#draw());
      this.#frame = { frame: report.frame, isBusy: report.isBusy || !isCurrent };
    } else if (report.kind === "change") {
      [this.#state, this.#source] = [report.state, { load: report.state.record }];
      this.dispatchEvent(
        new CustomEvent("philos-change", { bubbles: true, composed: true, detail: report.state }),
      );
    } else if (report.kind === "opened") {
      [this.#state, this.#failure.textContent] = [undefined, ""];
    } else this.#fail(new PhilosError(report.code, report.message));
  }

  #draw(): void {
    if (!this.#frame) return;
    const { frame, isBusy } = this.#frame;
    this.#frame = undefined;
    for (const part of this.#game) part.hidden = false;
    this.#board.show(frame.picture);
    const focused = this.shadowRoot?.activeElement;
    this.#panel.show(frame);
    if (focused?.closest("[hidden]")) this.#board.element.focus({ preventScroll: true });
    this.toggleAttribute("busy", isBusy);
  }

  #fail(error: unknown): void {
    if (!(error instanceof PhilosError) || error.code === "closed") return;
    this.#failure.textContent = `${this.#failedText} ${error.message}`;
    this.toggleAttribute("busy", false);
    this.dispatchEvent(
      new CustomEvent("philos-error", { bubbles: true, composed: true, detail: error }),
    );
  }
}

if (typeof customElements !== "undefined" && !customElements.get("philos-table")) {
  customElements.define("philos-table", PhilosTable);
}

declare global {
  interface HTMLElementTagNameMap {
    "philos-table": PhilosTable;
  }

  interface GlobalEventHandlersEventMap {
    /** A game has begun, or an event has been played or taken back. */
    "philos-change": CustomEvent<GameState>;
    /** A rematch is about to begin. It can be cancelled. */
    "philos-rematch": Event;
    /** The attributes were refused, or the game could not be loaded. */
    "philos-error": CustomEvent<PhilosError>;
  }
}
