import assert from "node:assert/strict";
import { test } from "node:test";

import * as philos from "philos";
import { PhilosError, Playback, Session, Table } from "philos";

import { refuses } from "./support.js";

test("bad input has our code and names its cause, and the table is as it was", () => {
  const table = new Table("chess");
  refuses(() => new Table("go"), "unknown-game", /no game called `go`/);
  refuses(() => new Table("ludo", { rules: { players: 9 } }), "bad-rules", /`players`/);
  refuses(() => new Table("chess", { position: "8/8" }), "bad-position", /bad position/);
  refuses(() => new Table("chess", { seed: -1 }), "bad-argument", /^options\.seed: /);
  refuses(() => new Table("chess", { seed: 2 ** 53 }), "bad-argument", /^options\.seed: /);
  refuses(() => new Table("chess", { sead: 7 } as never), "bad-argument", /unknown field `sead`/);
  refuses(() => new Session("chess", { seats: ["human", "genius"] }), "bad-argument", /genius/);
  refuses(() => Table.load("philos 1\ngame chess\n\ne2e5\n"), "bad-record", /line 4/);
  refuses(() => table.play("Qh5"), "illegal", /blocked/);
  refuses(() => table.play("♞"), "syntax", /expected/);
  refuses(() => table.play("e4".repeat(40_000)), "too-long", /at most/);
  refuses(() => table.view(2), "no-such-player", /no player 2/);
  refuses(() => table.view(256), "bad-argument", /^viewer: /);
  refuses(() => table.perft(65), "too-large", /at most 64/);
  refuses(() => table.undo(), "nothing-to-undo", /no move/);
  assert.equal(table.play("e4"), "e2e4");
});

test("no argument of any function makes another kind of error", () => {
  const circle: Record<string, unknown> = {};
  circle.rules = circle;
  const thrower = Object.defineProperty({}, "seed", { enumerable: true, get: () => assert.fail() });
  const odd = [
    undefined,
    null,
    NaN,
    -1,
    0.5,
    1e300,
    256,
    1n,
    "",
    "\ud800",
    "chess",
    true,
    [],
    [[]],
    {},
    circle,
    thrower,
    Symbol(),
    () => 0,
    new Map(),
  ];
  const session = new Session("chess", { clock: "60", seats: ["human", "human"] });
  const objects = [
    philos,
    Table,
    Session,
    new Table("ludo"),
    session,
    session.present(),
    new Playback(session.save()),
  ];
  let refused = 0;
  for (const object of objects) {
    const owner =
      typeof object === "function" || object === philos
        ? object
        : (Object.getPrototypeOf(object) as object);
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value !== "function" || /^(__|free|constructor|Philos|Presenter)/.test(name))
        continue;
      const call = (args: unknown[]): unknown =>
        /^[A-Z]/.test(name)
          ? Reflect.construct(value as () => void, args)
          : Reflect.apply(value as () => void, object, args);
      for (const args of odd.flatMap((one) => [
        [one],
        [0, one],
        ["chess", one],
        [0, undefined, one],
      ])) {
        try {
          call(args);
        } catch (error) {
          assert.ok(error instanceof PhilosError, `${name}: ${String(error)}`);
          refused++;
        }
      }
    }
  }
  assert.ok(refused > 2000);
  assert.equal(new Table("chess").moves().length, 20);
  assert.equal(session.players, 2);
});
