// Each screen but the games' own, at both sizes, in both themes and both languages.

import { games } from "philos";

import { expect, test } from "./site";

const PGN = '[White "Anna"]\n\n1. e4 e5 *\n\n[White "Béla"]\n\n1. d4 d5 2. Kd5 *\n';

for (const [lang, theme, title, play] of [
  ["English", "light", "Chess", "Play"],
  ["Magyar", "dark", "Sakk", "Játék"],
] as const) {
  test(`axe finds no fault on any screen, in ${lang} and ${theme}`, async ({ site, page }) => {
    await page.goto("");
    await page.locator("header select").first().selectOption({ label: lang });
    await page.locator("header select").last().selectOption(theme);
    await expect(page.locator(".gallery img")).toHaveCount(games().length);
    await site.check();

    await page.getByRole("heading", { name: title, exact: true }).click();
    await page.getByRole("button", { name: play, exact: true }).click();
    await site.settled();
    await site.table.locator("summary").click();
    await site.check();

    await page.goto("#/new/holdem");
    await page.locator("form summary").click();
    await site.setOption("stacks", "lots");
    await expect(page.locator("form .alert")).toContainText("option `stacks`");
    await site.check();

    await site.openFile("club.pgn", PGN);
    await expect(page.locator(".rows li")).toHaveCount(2);
    await site.check();
    await page.locator(".rows a").first().click();
    await site.settled();
    await site.check();

    await page.locator(".brand").click();
    await expect(page.locator(".rows li")).toHaveCount(1);
    await site.openFile("notes.txt", "Buy milk.");
    await expect(page.locator("#alert")).toContainText("notes.txt");
    await site.check();

    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
  });
}

test("every game's form tells how it is played, and has no key for a sentence", async ({
  site,
  page,
}) => {
  for (const game of games()) {
    await page.goto(`#/new/${game}`);
    await expect(page.locator(".about img")).toBeVisible();
    expect(await page.locator(".about p").count(), game).toBeGreaterThanOrEqual(3);
    expect(await page.locator("main").textContent()).not.toMatch(/web-|-option-|-title|\{/);
  }
  await site.check();
});

test("a piece is dragged to its square", async ({ site, page, hasTouch }) => {
  await site.begin("chess", { seats: ["human", "human"] });
  const box = (await site.target("g1").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const at = (files: number, ranks: number): { x: number; y: number } => ({
    x: box.x + (files + 0.5) * box.width,
    y: box.y + (0.5 - ranks) * box.width,
  });
  const devtools = await page.context().newCDPSession(page);
  const touch = (
    type: "touchStart" | "touchMove" | "touchEnd",
    ...touchPoints: { x: number; y: number }[]
  ): Promise<unknown> => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  if (hasTouch) await touch("touchStart", at(0, 0));
  else await page.mouse.move(at(0, 0).x, at(0, 0).y).then(() => page.mouse.down());
  for (const point of [at(-0.5, 1), at(-1, 2)]) {
    await (hasTouch ? touch("touchMove", point) : page.mouse.move(point.x, point.y));
  }
  await expect(site.target("h3")).toBeVisible();
  await (hasTouch ? touch("touchEnd") : page.mouse.up());
  await expect(site.log).toHaveText([/Nf3/]);
});
