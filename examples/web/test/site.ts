// The site as a test drives it.

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export interface Setup {
  seats?: string[];
  rules?: Record<string, string>;
  clock?: string;
}

export class Site {
  readonly table: Locator;
  readonly log: Locator;
  readonly notice: Locator;

  constructor(
    readonly page: Page,
    readonly hasTouch = false,
  ) {
    this.table = page.locator("philos-table");
    this.log = this.table.getByRole("log").getByRole("listitem");
    this.notice = this.table.locator(".notice");
  }

  target(id: string): Locator {
    return this.table.locator(`[data-id="${id}"]`);
  }

  /** Waits until the table wants a person, or the game is over. */
  async settled(): Promise<void> {
    await this.page.waitForFunction(() => {
      const table = document.querySelector("philos-table:not([busy])");
      return table?.shadowRoot?.querySelector("svg");
    });
  }

  /** Begins a game from its form. */
  async begin(game: string, { seats = [], rules = {}, clock }: Setup = {}): Promise<void> {
    await this.page.goto(`#/new/${game}`);
    await this.page.locator("form details").evaluate((details) => details.setAttribute("open", ""));
    for (const [name, value] of Object.entries(rules)) await this.setOption(name, value);
    for (const [seat, who] of seats.entries()) await this.page.selectOption(`#seat-${seat}`, who);
    if (clock) await this.page.selectOption("#clock", clock);
    await this.page.locator("button.main").click();
    await this.settled();
  }

  async setOption(name: string, value: string): Promise<void> {
    const control = this.page.locator(`#option-${name}`);
    const type = await control.evaluate((element: HTMLInputElement) => element.type);
    if (type === "checkbox") await control.setChecked(value === "on");
    else if (type === "text") await control.fill(value).then(() => control.blur());
    else await control.selectOption(value);
  }

  async click(...ids: string[]): Promise<void> {
    for (const id of ids) {
      await (this.hasTouch ? this.target(id).tap() : this.target(id).click());
      await this.settled();
    }
  }

  /** The events of the game so far. */
  async events(): Promise<string[]> {
    const record = await this.page.evaluate(
      () => document.querySelector("philos-table")?.state?.record,
    );
    return (record?.split("\n\n")[1] ?? "").split("\n").filter((line) => /^(?!tag )./.test(line));
  }

  async openFile(name: string, contents: string | Buffer): Promise<void> {
    const bytes = [...Buffer.from(contents)];
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        return transfer;
      },
      { name, bytes },
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** Runs axe, and checks that nothing is wider than the window. */
  async check(): Promise<void> {
    // The page has no frames, so axe needs no second page in which to join their results.
    const axe = new AxeBuilder({ page: this.page }).setLegacyMode();
    const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBe(this.page.viewportSize()?.width);
  }
}

/** Every test also checks that the page has no error, and asks no other site for anything. */
export const test = base.extend<{ site: Site; speed: string }>({
  speed: ["instant", { option: true }],
  site: async ({ page, context, baseURL, hasTouch, speed }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const address = request.url().replace(/^blob:/, "");
      if (!address.startsWith(String(baseURL)) && !address.startsWith("data:"))
        faults.push(address);
    });
    await context.addInitScript((chosen) => {
      if (location.protocol === "http:") localStorage.setItem("philos-speed", chosen);
    }, speed);
    await use(new Site(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
