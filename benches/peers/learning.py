"""Time uniformly random legal play from Python, in Philos and in other libraries.

    pip install ./crates/philos-python chess open_spiel 'pettingzoo[classic]' pgx

A step is one action of a player. Dice, deals, resets and choosing the action are timed
but not counted. All make the observation and the mask at every step, except in the last
table. The libraries take turns on one core, and are timed in processor time, without
imports, compilation and warming up.
"""

import argparse
import os
import random
import statistics
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import philos

# The sizes of our two batches. The small one stays in the processor's cache.
LARGE, SMALL = 1024, 128

HOLDEM = (
    "universal_poker(betting=nolimit,numPlayers=2,numRounds=4,blind=2 1,"
    "firstPlayer=2 1 1 1,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,"
    "stack=200 200,bettingAbstraction=fcpa)"
)


class Race(NamedTuple):
    """Our game with its options, and what each other library calls it, if it has it."""

    game: str
    rules: str
    openspiel: str
    pgx: str | None = None
    pettingzoo: str | None = None


RACES = [
    Race("chess", "", "chess", "chess", "chess-v6"),
    Race("checkers", "", "checkers"),
    Race("morris", "", "nine_mens_morris"),
    Race("backgammon", "", "backgammon", "backgammon"),
    Race("gin", "", "gin_rummy"),
    Race(
        "holdem",
        "players=2 stacks=200 rounds=1",
        HOLDEM,
        pettingzoo="texas_holdem_no_limit-v6",
    ),
]

UNIT = "thousand steps/s (bytes of an observation)"

# Yields for ever: the steps since the last item, and the bytes of one observation.
Play = Iterator[tuple[int, int]]


def philos_batch(game: str, rules: str, size: int) -> Play:
    """Each step fills the arrays of the whole batch."""
    batch = philos.Batch(game, size, rules, seed=0, threads=1)
    while True:
        for _ in range(10):
            batch.step(batch.sample())
        yield 10 * size, batch.observation[0].nbytes


def openspiel(game: str) -> Play:
    """OpenSpiel's fastest way: the observation and the mask go into reused arrays."""
    import pyspiel
    from open_spiel.python.observation import make_observation

    rules = pyspiel.load_game(game)
    observation = make_observation(rules)
    # Each card is as likely as any other, so no weights are needed.
    deals_cards = game.startswith(("universal_poker", "gin_rummy"))
    mask = np.zeros(rules.num_distinct_actions(), np.bool_)
    while True:
        state, steps = rules.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node() and deals_cards:
                state.apply_action(random.choice(state.legal_actions()))
                continue
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, weights)[0])
                continue
            observation.set_from(state, state.current_player())
            legal = state.legal_actions()
            mask.fill(False)
            mask.put(legal, True)
            state.apply_action(random.choice(legal))
            steps += 1
        yield steps, observation.tensor.nbytes


def pgx(game: str, size: int) -> Play:
    """One jitted call a step, for the whole batch, with Pgx's own automatic reset."""
    import jax
    from pgx import make
    from pgx.experimental import auto_reset

    env: Any = make(game)
    step: Any = auto_reset(env.step, env.init)

    def move(state: Any, key: Any) -> Any:
        # One draw a game: `act_randomly` draws a number for every action.
        choice, chance = jax.random.split(key)
        legal = state.legal_action_mask.cumsum()
        action = (legal <= jax.random.randint(choice, (), 0, legal[-1])).sum()
        return step(state, action, chance)

    def advance(states: Any, key: Any) -> Any:
        keys = jax.random.split(key, size + 1)
        return jax.vmap(move)(states, keys[1:]), keys[0]

    key = jax.random.key(0)
    states = jax.jit(jax.vmap(env.init))(jax.random.split(key, size))
    compiled = jax.jit(advance, donate_argnums=0)
    while True:
        states, key = compiled(states, key)
        states.observation.block_until_ready()
        yield size, states.observation.nbytes // size


def aec(env: Any) -> Play:
    """The loop that PettingZoo documents, with the default wrappers."""
    env.reset(seed=0)
    while True:
        steps = 0
        for _agent in env.agent_iter():
            seen, _reward, terminated, truncated, _info = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(seen["action_mask"].nonzero()[0].tolist()))
                steps += 1
        env.reset()
        yield steps, seen["observation"].nbytes


def philos_table() -> Play:
    """Whole games of chess, with each move as text."""
    while True:
        table, steps = philos.Table("chess", seed=0), 0
        while moves := table.moves():
            table.play(random.choice(moves))
            steps += 1
        yield steps, 0


def python_chess() -> Play:
    """Whole games of chess, to the same automatic ends as ours."""
    import chess

    while True:
        board = chess.Board()
        while not board.is_game_over():
            board.push(random.choice(list(board.legal_moves)))
        yield board.ply(), 0


def python_chess_unchecked() -> Play:
    """It never asks whether the game is drawn, and stops at a game's usual length."""
    import chess

    while True:
        board, steps = chess.Board(), 0
        while steps < 360 and (moves := list(board.legal_moves)):
            board.push(random.choice(moves))
            steps += 1
        yield steps, 0


def rate(play: Play, seconds: float) -> float:
    """Play for at least so long, and return the steps a second."""
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        steps += next(play)[0]
    return steps / spent


def race(plays: list[Play], rounds: int, seconds: float) -> list[tuple[float, int]]:
    """Return each one's median rate, with the bytes of its observation."""
    sizes = [next(play)[1] for play in plays]
    rates = [[rate(play, seconds) for play in plays] for _ in range(1 + rounds)]
    medians = map(statistics.median, zip(*rates[1:], strict=True))
    return list(zip(medians, sizes, strict=True))


def cell(result: tuple[float, int] | None) -> str:
    if result is None:
        return ""
    thousands, size = result[0] / 1e3, result[1]
    return f"{thousands:,.{0 if thousands >= 100 else 1}f} ({size:,})"


def environments(ours: Race, args: argparse.Namespace) -> dict[str, tuple[float, int]]:
    """Race one game, and return each way's rate and the bytes of its observation."""
    plays = {
        "large": philos_batch(ours.game, ours.rules, LARGE),
        "small": philos_batch(ours.game, ours.rules, SMALL),
        "openspiel": openspiel(ours.openspiel),
    }
    if not args.openspiel_only:
        import pettingzoo

        plays["aec"] = aec(philos.pettingzoo.env(ours.game, ours.rules))
        if ours.pgx:
            plays["pgx"] = pgx(ours.pgx, args.pgx_batch)
        if ours.pettingzoo:
            name = f"classic/{ours.pettingzoo}"
            plays["pettingzoo"] = aec(pettingzoo.make("aec", name))
    timed = race(list(plays.values()), args.rounds, args.seconds)
    return dict(zip(plays, timed, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", help="the games to time (default: all)")
    parser.add_argument("--pgx-batch", type=int, default=16, help="Pgx's batch's size")
    parser.add_argument("--rounds", type=int, default=5, help="the median counts")
    parser.add_argument("--seconds", type=float, default=0.5, help="for each run")
    parser.add_argument("--openspiel-only", action="store_true")
    args = parser.parse_args()

    # JAX sizes its thread pools by the cores that the process may use.
    os.environ["JAX_PLATFORMS"] = "cpu"
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    random.seed(0)

    chosen = [ours for ours in RACES if not args.games or ours.game in args.games]
    results = {ours.game: environments(ours, args) for ours in chosen}
    print(f"| {UNIT} | `Batch` of {LARGE:,} | of {SMALL} | OpenSpiel | ratios |")
    print("|---|--:|--:|--:|--:|")
    for game, row in results.items():
        cells = " | ".join(cell(row[name]) for name in ("large", "small", "openspiel"))
        large, small = (
            row[name][0] / row["openspiel"][0] for name in ("large", "small")
        )
        print(f"| {game} | {cells} | {large:.0f}, {small:.0f} |")

    if not args.openspiel_only:
        print(f"\n| {UNIT} | Pgx | PettingZoo | Philos through PettingZoo |")
        print("|---|--:|--:|--:|")
        for game, row in results.items():
            cells = " | ".join(
                cell(row.get(name)) for name in ("pgx", "pettingzoo", "aec")
            )
            print(f"| {game} | {cells} |")

    if not args.games or "chess" in args.games:
        plays = [philos_table(), python_chess(), python_chess_unchecked()]
        own, *others = (result[0] for result in race(plays, args.rounds, args.seconds))
        print("\n| chess, thousand moves/s | Philos | python-chess | ratio |")
        print("|---|--:|--:|--:|")
        names = "whole games", "python-chess tests for no draw"
        for name, other in zip(names, others, strict=True):
            print(
                f"| {name} | {own / 1e3:.0f} | {other / 1e3:.1f} | {own / other:.1f} |"
            )


if __name__ == "__main__":
    main()
