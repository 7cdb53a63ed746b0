// Games that the browser keeps, and files.

import { readFileSync } from "node:fs";

import { expect, Site, test } from "./site";

const DATA = new URL("../../../crates/philos/tests/files/data/", import.meta.url);

async function stored(site: Site): Promise<string[]> {
  await site.page.goto("#/");
  await site.page.reload();
  await expect(site.page.locator(".gallery")).toBeVisible();
  return site.page.locator(".rows li").allTextContents();
}

test("a game survives a reload and a closed tab", async ({ site, page, context }) => {
  await site.begin("chess", { clock: "5m+0" });
  await site.click("e2", "e4");
  const log = await site.log.allTextContents();
  await page.reload();
  await expect(site.log).toHaveText(log);

  const other = new Site(await context.newPage());
  await page.close();
  await other.page.goto("");
  await other.page.getByRole("link", { name: /2 moves/ }).click();
  await expect(other.log).toHaveText(log);
  await expect(other.table.locator("details")).toContainText(/[45]:\d\d/);
});

test("two tabs of one game both keep their moves", async ({ site, page, context }) => {
  await site.begin("chess", { seats: ["human", "human"], clock: "5m+0" });
  const other = new Site(await context.newPage());
  await other.page.goto(page.url());
  await other.settled();

  await site.click("e2", "e4");
  await other.click("d2", "d4");
  await expect(other.page.locator("#alert")).toContainText("another tab");
  for (const [tab, move] of [
    [site, /e4/],
    [other, /d4/],
  ] as const) {
    await tab.page.reload();
    await expect(tab.log).toHaveText([move]);
  }
  expect(await stored(site)).toHaveLength(2);
});

test("a downloaded game goes on where it stood, and an exported one is PGN", async ({
  site,
  page,
}) => {
  await site.begin("chess");
  await site.click("e2", "e4");
  const [log, address] = [await site.log.allTextContents(), page.url()];
  const downloaded = async (name: string): Promise<string> => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    return download.path();
  };
  expect(readFileSync(await downloaded("Export"), "utf8")).toContain("1. e4 ");
  const file = await downloaded("Download");

  await page.locator(".brand").click();
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(site.log).toHaveText(log);
  expect(page.url()).not.toBe(address);
  await site.click("d2");
});

test("a damaged save is named, and the others are whole", async ({ site, page }) => {
  await site.begin("morris");
  await site.begin("chess");
  await site.click("e2", "e4");
  const address = page.url();
  await page.goto("#/");
  await page.evaluate(
    (id) =>
      new Promise((resolve) => {
        const request = indexedDB.open("philos");
        request.onsuccess = () => {
          const games = request.result.transaction("games", "readwrite").objectStore("games");
          const save = games.get(id) as IDBRequest<{ record: string }>;
          save.onsuccess = () =>
            games.put({ ...save.result, record: save.result.record.slice(0, -5) }, id);
          games.put(42, "junk");
          games.transaction.oncomplete = resolve;
        };
      }),
    address.split("/").pop() ?? "",
  );
  await page.goto(address);
  await expect(page.locator("#alert")).toContainText("its end is missing");
  const rows = await stored(site);
  expect(rows.map((row) => /damaged|morris/.exec(row)?.[0])).toEqual([
    "damaged",
    "morris",
    "damaged",
  ]);
  await site.check();

  page.on("dialog", (dialog) => void dialog.accept());
  await page
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
  await expect(page.locator(".rows li")).toHaveCount(2);
});

test("a browser that keeps nothing says so, and the game is played all the same", async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await site.begin("chess");
  await site.click("e2", "e4");
  await expect(page.locator("#alert")).toContainText("does not keep this game");
  await expect(site.log).toHaveCount(2);
});

for (const name of [
  "windows-1252.pgn",
  "utf-16.pgn",
  "pdn3-syntax.pdn",
  "banner.mat",
  "straddle.phh",
]) {
  test(`${name} is dropped and stepped through`, async ({ site, page }) => {
    await page.goto("");
    await site.openFile(name, readFileSync(new URL(name, DATA)));
    await expect(page).toHaveURL(/#\/file/);
    if (page.url().endsWith("file")) await page.locator(".rows a").first().click();
    await site.settled();
    const [picture, progress] = [site.table.locator(".drawing"), site.table.getByRole("slider")];
    const start = await picture.innerHTML();

    await page.getByRole("button", { name: "Next move" }).click();
    await expect(progress).toHaveValue("1");
    expect(await picture.innerHTML()).not.toBe(start);
    await page.getByRole("button", { name: "To the end" }).click();
    await expect(progress).toHaveValue((await progress.getAttribute("max")) ?? "");
    await progress.press("Home");
    await expect.poll(() => picture.innerHTML()).toBe(start);
  });
}

test("a bad file is refused with its cause, and the game on the screen goes on", async ({
  site,
  page,
}) => {
  await site.begin("chess");
  for (const [name, contents, cause] of [
    ["empty.pgn", "", "the file is empty"],
    ["photo.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "photo.png"],
    ["game.philos", "philos 1\ngame chess\n\ne2e5\n", "line 4"],
  ] as const) {
    await site.openFile(name, contents);
    await expect(page.locator("#alert")).toContainText(cause);
  }
  await site.click("e2", "e4");
  await expect(site.log).toHaveCount(2);
});

test("names from a file stay text", async ({ site, page }) => {
  const name = "<img src=x onerror=alert(1)></text><b>";
  const game = `[Event "${name}"]\n[White "${name}"]\n\n1. e4 *\n\n`;
  await page.goto("");
  await site.openFile(`${name}.pgn`, game + game);
  await expect(page.locator("h1")).toContainText(name);
  await page.getByRole("link", { name }).first().click();
  await page.getByRole("button", { name: "Next move" }).click();
  await expect(site.log).toContainText([name]);
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("a game in play is stepped through without the others' cards", async ({ site, page }) => {
  await site.begin("gin");
  await page.getByRole("link", { name: "Step through" }).click();
  await expect(site.table.getByRole("slider")).toBeVisible();
  await expect(site.table.locator("details")).toContainText("10 × face-down card");
});

test("a hand in play is not exported", async ({ site, page }) => {
  await site.begin("holdem", { seats: ["human", "human", "human"] });
  await page.getByRole("button", { name: "Export" }).click();
  await expect(page.locator("#alert")).toContainText("cards that are in play");
});
