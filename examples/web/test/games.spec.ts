// Every game is played by the mouse on a desktop, and by a finger on a phone.

import { games, listing, Session } from "philos";

import { expect, test, type Site } from "./site";

/** A game that has not ended after so many clicks is resigned. `CLICKS=5000` plays each to its end. */
const CLICKS = Number(process.env.CLICKS ?? 40);

interface Spot {
  id: string;
  x: number;
  y: number;
}

/** A point of each target that no other covers. It is `null` once the game is over. */
function spots(site: Site): Promise<Spot[] | null> {
  return site.page.evaluate(() => {
    const table = document.querySelector("philos-table");
    const root = table?.shadowRoot;
    if (!root || table.state?.places) return null;
    const shares = [0.5, 0.2, 0.8, 0.08, 0.92];
    return [...root.querySelectorAll<HTMLElement>("[data-id]")].flatMap((button) => {
      const { left, top, width, height } = button.getBoundingClientRect();
      const points = shares.flatMap((across) =>
        shares.map((down) => ({ x: left + across * width, y: top + down * height })),
      );
      const point = points.find(({ x, y }) => root.elementFromPoint(x, y) === button);
      return point ? [{ id: button.dataset.id ?? "", ...point }] : [];
    });
  });
}

/** The same numbers from 0 to 1 in each run. */
function generator(state: number): () => number {
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

for (const game of games()) {
  test(`${game} is played by clicks, ended, and begun again`, async ({ site, page, hasTouch }) => {
    const { options, players } = listing(game);
    const rules: Record<string, number> = {};
    for (const { name, applies } of options) if (name === "rounds" && applies) rules[name] = 2;
    const seats = Array.from({ length: players }, (_, seat) => (seat ? "beginner" : "human"));
    await page.goto("");
    await site.openFile(
      "game.philos",
      new Session(game, { seed: 7, seats, rules, dealer: "on-request" }).save(),
    );
    await site.settled();
    await site.check();

    const random = generator(7);
    for (let clicks = 0, all = await spots(site); all; clicks++, all = await spots(site)) {
      if (clicks === CLICKS) {
        if (all.some(({ id }) => id === "next-round")) await site.click("next-round");
        await site.click("menu");
        await site.check();
        await site.click("!resign 0");
        break;
      }
      const choices = all.filter(({ id }) => !["menu", "back"].includes(id));
      const { id, x, y } = choices[Math.floor(random() * choices.length)] ?? { id: "", x: 0, y: 0 };
      expect(id, "there is something to click").not.toBe("");
      await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await site.settled();
      expect(await site.notice.textContent(), `the click on ${id}`).toBe("");
    }

    // After a resignation the bots may play on to the end.
    const rematch = page.getByRole("button", { name: "Rematch" });
    await expect(rematch).toBeVisible({ timeout: 120_000 });
    await site.settled();
    expect((await site.events()).length).toBeGreaterThan(8);
    await site.check();

    const address = page.url();
    await rematch.click();
    await expect(rematch).toBeHidden();
    await expect(page).not.toHaveURL(address);
  });
}
