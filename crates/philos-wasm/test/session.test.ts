import assert from "node:assert/strict";
import { test } from "node:test";

import { addCatalogue, games, listing, say, Session } from "philos";

import { refuses, stored } from "./support.js";

test("every game's bots choose as they do in Rust", () => {
  const lines = stored("seeded/bots.txt").toString().trim().split("\n");
  assert.equal(lines.length, games().length);
  for (const line of lines) {
    const [game = "", events = ""] = line.split(": ");
    const levels = ["strong", "casual", "beginner", "random"];
    const session = new Session(game, { seed: 7, seats: levels.slice(0, listing(game).players) });
    for (const event of events.split("; ")) {
      assert.deepEqual(
        [game, (session.step(2 ** 32 - 1) as { event: string }).event],
        [game, event],
      );
    }
  }
});

test("a bot answers, and the whole session is saved", () => {
  const session = new Session("chess", {
    seats: ["human", "beginner"],
    names: ["Anna"],
    clock: "60+1",
  });
  session.setTag("Event", "Club night");
  session.tick(0);
  session.tick(4);
  session.play("e4", 0);
  assert.deepEqual(session.run(), { kind: "move", seat: 0 });

  const loaded = Session.load(session.save());
  assert.deepEqual(
    [loaded.seats, loaded.names, loaded.tags.Event],
    [["human", "beginner"], ["Anna", null], "Club night"],
  );
  assert.deepEqual([loaded.position, loaded.clock?.remaining], [session.position, [57, 61]]);
  assert.match(loaded.happenings(0)[0]?.text ?? "", /^Anna plays e4/);
  assert.equal(loaded.takeBack(0), "e4");
  refuses(() => Session.load(session.save().slice(0, -4)), "bad-record", /end is missing/);
});

test("a flag falls when the time is up", () => {
  const session = new Session("chess", { clock: "10" });
  session.giveTime(0, 5);
  assert.deepEqual(
    [0, 14, 16].map((now) => session.tick(now)),
    [null, null, 0],
  );
  assert.equal(session.waiting.kind, "over");
});

test("clicks make a move, and a wrong one is refused in a sentence", () => {
  const session = new Session("chess");
  assert.ok(session.scene({ viewer: 0 }).targets.some(({ id }) => id === "g1"));
  refuses(() => session.click(0, "a1"), "bad-click", /^[A-Z].* a1.*\.$/);
  assert.deepEqual(
    [session.click(0, "g1"), session.click(0, "f3")],
    [{ kind: "more" }, { kind: "event", event: "g1f3" }],
  );
});

test("a bot finds a mate, and sees that it was missed", () => {
  const session = new Session("chess", { position: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" });
  assert.match(session.hint(0) ?? "", /Ra8/);
  assert.deepEqual(session.rank(0).map(({ move, text }) => [move, text])[0], ["a1a8", "#1"]);
  session.play("Ra2");
  const [missed] = session.analyse(0);
  assert.deepEqual(
    [missed?.played.move, missed?.best.notated, missed?.best.unit],
    ["a1a2", "Ra8#", "mate"],
  );
});

test("a presenter lets the bots play at its pace", () => {
  const session = new Session("ludo", {
    seed: 7,
    seats: ["casual", "casual", "casual", "human"],
    dealer: "on-request",
  });
  const presenter = session.present();
  let now = 0;
  for (let due = presenter.untilDue(now); due !== null; due = presenter.untilDue(now)) {
    presenter.work((now += due + 1e-6));
    presenter.picture(now);
  }
  assert.deepEqual(session.waiting, { kind: "roll", seat: 3 });
  assert.ok(now > 1 && presenter.log().length >= 3);
});

test("a presenter refuses a viewer or a side, as it chooses those itself", () => {
  const presenter = new Session("maumau", { seed: 7 }).present();
  for (const viewpoint of [{ viewer: 1 }, { side: 1 }]) {
    const options = { lang: "en", ...viewpoint };
    refuses(() => presenter.picture(0, options), "bad-argument", /chooses/);
    refuses(() => presenter.scene(0, options), "bad-argument", /chooses/);
  }
});

test("a language is added, and a bad one changes nothing", () => {
  refuses(() => listing("chess", { lang: "de" }), "bad-language", /`de`/);
  addCatalogue("de", "chess-title = Schach");
  refuses(() => addCatalogue("de", "chess-title = Falsch\n= {"), "bad-language", /line 2/);
  assert.equal(listing("chess", { lang: "de" }).wording.title, "Schach");
  assert.equal(
    say({ key: "passed", args: { player: { player: 0 } } }, "hu", ["Anna"]),
    "Anna passzol.",
  );
});
