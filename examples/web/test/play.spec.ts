// What a game on the page offers besides its moves.

import { Session } from "philos";

import { expect, test } from "./site";

test("house rules and seats from the form reach the game", async ({ site, page }) => {
  await site.begin("maumau", {
    rules: { players: "3", jack: "wish" },
    seats: ["human", "strong", "beginner"],
  });
  const record = await page.evaluate(
    () => document.querySelector("philos-table")?.state?.record ?? "",
  );
  const { rules, seats } = Session.load(record);
  expect([rules, seats]).toEqual(["players=3 jack=wish", ["human", "strong", "beginner"]]);
});

test("a refused move is explained, a hint is given, and a move is taken back", async ({
  site,
  page,
}) => {
  await site.begin("chess");
  const box = (await site.target("b1").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.mouse.click(box.x - box.width / 2, box.y + box.width / 2);
  await expect(site.notice).toContainText("a1");

  await page.getByRole("button", { name: "Hint" }).click();
  await expect(site.notice).toHaveText(/^Hint: \w+/);

  await site.click("e2", "e4");
  await expect(site.log).toHaveCount(2);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(site.log).toHaveCount(0);
});

test("between two people at one device no hand is shown", async ({ site }) => {
  await site.begin("gin", { seats: ["human", "human"] });
  const cards = site.table.locator("details li", { hasText: /of (clubs|diamonds|hearts|spades),/ });
  await expect(cards).toHaveCount(0);
  await site.click("handover");
  await expect(cards).toHaveCount(1);
  const first = (await cards.textContent()) ?? "";

  await site.click("pass");
  await expect(cards).toHaveCount(0);
  await site.click("handover");
  await expect(cards).not.toHaveText(first);
  await expect(site.log.filter({ hasText: /is dealt.*[♣♦♥♠]/ })).toHaveCount(0);
});

test("a flag falls while nobody clicks", async ({ site, page }) => {
  await page.goto("");
  await site.openFile("blitz.philos", new Session("chess", { clock: "2" }).save());
  await expect(site.log.first()).toHaveText("White runs out of time.");
});

test("the end of a round waits until it has been read", async ({ site, page }) => {
  await page.goto("");
  const session = new Session("poker", {
    seed: 7,
    rules: "players=2",
    seats: ["human", "human"],
    pacing: "round-pause=on",
  });
  while (session.round === 0)
    session.play(
      session.moves().find((move) => /check|call|stand/.test(move)) ?? session.moves()[0] ?? "",
    );
  session.setSeat(1, "casual");
  await site.openFile("hand.philos", session.save());
  await site.settled();
  await expect(site.log.filter({ hasText: /wins/ })).not.toHaveCount(0);
  await site.check();
  await site.click("next-round");
  await expect(site.target("next-round")).toHaveCount(0);
});

test("a game is begun and played by the keyboard alone, and told to a screen reader", async ({
  site,
  page,
}) => {
  const tabTo = async (name: RegExp): Promise<void> => {
    const focused = page.locator(":focus").last();
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if (name.test(await focused.ariaSnapshot())) return page.keyboard.press("Enter");
    }
    throw new Error(`the keyboard does not reach ${name.source}`);
  };
  await page.goto("");
  await expect(page.locator("h1")).toBeVisible();
  await tabTo(/link "Chess/);
  await expect(page.locator("h1")).toBeFocused();
  await tabTo(/button "Play"/);
  await site.settled();
  await tabTo(/pawn on e2/);
  await site.settled();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(site.target("e4")).toBeFocused();
  await page.keyboard.press("Enter");

  await expect(site.log).toHaveCount(2);
  await site.settled();
  await expect(site.table.locator("[data-id]:focus")).toHaveCount(1);
  await expect(site.table.getByRole("status")).toHaveText(/Your move/);
  await expect(site.table.locator("details")).toContainText(/white pawn: .*e4/);
});

test("a bet is typed", async ({ site, page }) => {
  await page.goto("");
  await site.openFile(
    "hand.philos",
    new Session("holdem", { seed: 7, rules: "players=2", seats: ["random", "human"] }).save(),
  );
  await site.settled();
  await site.table.getByRole("spinbutton").fill("37");
  await page.keyboard.press("Enter");
  await site.table.getByRole("button", { name: /to 37/ }).last().click();
  await expect.poll(() => site.events()).toContain("raise 37");
});

test("the page answers while a bot thinks, since that is the worker's job", async ({
  site,
  page,
}) => {
  await page.goto("");
  // This bot will not have moved before the test ends.
  await site.openFile(
    "slow.philos",
    new Session("chess", { seats: ["search:1000000", "human"] }).save(),
  );
  await expect(site.table.getByRole("status")).toHaveText("White is to move.");
  await page.locator("header select").first().selectOption("hu");
  await expect(site.table.getByRole("status")).toContainText("Világos");
  await site.target("menu").click();
  await expect(site.target("!resign 1")).toBeVisible();
  expect([await site.events(), page.workers().length]).toEqual([[], 1]);
});

test.describe("at the usual pace", () => {
  test.use({ speed: "slow" });

  for (const reducedMotion of ["no-preference", "reduce"] as const) {
    test(`a move is animated unless motion is unwanted (${reducedMotion})`, async ({
      site,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await site.begin("chess", { seats: ["human", "human"] });
      await site.click("e2");
      const pictures = await site.table.locator(".drawing").evaluateHandle((drawing) => {
        const seen: string[] = [];
        new MutationObserver(() => seen.push(drawing.innerHTML)).observe(drawing, {
          childList: true,
        });
        return seen;
      });
      await site.click("e4");
      expect((await pictures.jsonValue()).length > 2).toBe(reducedMotion === "no-preference");
    });
  }
});
