import copy
import multiprocessing
import sys
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import philos
import pytest
from philos import ArgumentError, Batch, Env, MoveError
from support import COPIERS, GAMES, GAMES_AND_PRESETS, refused, repickle

ARRAYS = "observation", "mask", "player", "reward", "done", "terminated", "truncated"


def snapshot(batch: Batch, rows: int | None = None) -> list[bytes]:
    return [getattr(batch, name)[:rows].tobytes() for name in ARRAYS]


def advance(batch: Batch, steps: int) -> Batch:
    for _ in range(steps):
        batch.step(batch.sample())
    return batch


@pytest.mark.parametrize("game", GAMES_AND_PRESETS)
def test_the_arrays_fit_the_spec(game: str) -> None:
    batch, spec = Batch(game, 4, seed=7), philos.spec(game)
    assert batch.spec == spec
    for _ in range(20):
        actions = batch.sample()
        assert batch.mask[np.arange(4), actions].all()
        batch.step(actions)
        assert (batch.observation <= spec.observation.maxima()).all()
    arrays = [getattr(batch, name) for name in ARRAYS[:5]]
    assert [(array.dtype, array.shape) for array in arrays] == [
        (np.uint8, (4, *spec.observation.dims)),
        (np.bool_, (4, spec.actions.size)),
        (np.uint8, (4,)),
        (np.float32, (4, spec.players)),
        (np.bool_, (4,)),
    ]
    for space in spec.observation, spec.actions:
        spans = [part.span for part in space.parts.values()]
        assert [s.start for s in spans] + [space.size] == [0] + [s.stop for s in spans]


def test_a_step_writes_into_the_same_memory() -> None:
    batch = Batch("chess", 8, seed=7)
    held, before = batch.observation, batch.observation.copy()
    advance(batch, 1)
    assert np.shares_memory(held, batch.observation)
    assert (held != before).any()


def test_changing_the_arrays_changes_no_game() -> None:
    batch = Batch("chess", 8, seed=7)
    batch.mask[:] = True
    batch.observation[:] = 9
    with refused(MoveError, "illegal-action"):
        batch.step([0] * 8)
    assert snapshot(advance(batch, 3)) == snapshot(
        advance(Batch("chess", 8, seed=7), 3)
    )


@pytest.mark.parametrize("bots", [None, "random"])
def test_a_row_depends_on_neither_the_size_nor_the_threads(bots: str | None) -> None:
    small = Batch("maumau", 5, seed=7, bots=bots)
    large = Batch("maumau", 33, seed=7, bots=bots, threads=2)
    assert (small.threads, large.threads, len(large)) == (1, 2, 33)
    assert snapshot(advance(small, 20)) == snapshot(advance(large, 20), 5)


def test_a_reset_gives_the_batch_of_that_seed() -> None:
    batch = advance(Batch("gin", 4), 5)
    batch.reset(7)
    assert snapshot(advance(batch, 5)) == snapshot(advance(Batch("gin", 4, seed=7), 5))
    batch.reset()
    assert snapshot(advance(batch, 5)) != snapshot(advance(Batch("gin", 4, seed=7), 5))


def test_a_finished_game_is_rewarded_and_begins_anew() -> None:
    batch, env = Batch("chess", 1), Env("chess")
    start = batch.observation.copy()
    for move in ["f3", "e5", "g4", "Qh4#"]:
        assert not batch.done[0]
        [action] = env.actions_of(move)
        batch.step([action])
        env.step(action)
    assert (batch.done[0], batch.terminated[0], batch.truncated[0]) == (
        True,
        True,
        False,
    )
    assert batch.reward.tolist() == [env.rewards] == [[-1, 1]]
    assert (batch.observation == start).all()
    assert (batch.final_observation[0] == env.observe(1)).all()
    assert (env.status, env.player, env.legal()) == ("terminated", None, [])
    with refused(MoveError, "game-over"):
        env.step(0)


def test_a_game_past_the_step_limit_is_truncated() -> None:
    batch = advance(Batch("chess", 2, step_limit=3), 3)
    assert (batch.done & batch.truncated & ~batch.terminated).all()
    assert not advance(batch, 1).done.any()


def test_against_bots_only_your_seat_acts() -> None:
    batch = advance(Batch("chess", 4, bots="random", seat=1, seed=7), 3)
    assert (batch.player.tolist(), batch.reward.shape) == ([1] * 4, (4,))
    assert Batch("chess", 4, bots="random").player.tolist() == [0, 1, 0, 1]


@pytest.mark.parametrize(
    "convert",
    [
        list,
        lambda actions: actions.astype(np.uint16),
        lambda actions: actions.astype(">i8"),
        lambda actions: actions.repeat(2)[::2],
    ],
)
def test_actions_are_any_integers(convert: Callable[[Any], Any]) -> None:
    batch = Batch("chess", 4, seed=7)
    batch.step(convert(batch.sample()))
    assert snapshot(batch) == snapshot(advance(Batch("chess", 4, seed=7), 1))


@pytest.mark.parametrize(
    ("actions", "kind", "code", "words"),
    [
        (
            [877, 877, 0],
            MoveError,
            "illegal-action",
            "chess: game 2: action 0.*not legal",
        ),
        ([877, 4672, 0], MoveError, "no-such-action", "chess: game 1: .* 4672"),
        ([877, -1, 877], MoveError, "no-such-action", "chess: game 1: .* -1"),
        ([877, 877, 877 + 2**32], MoveError, "no-such-action", "chess: game 2"),
        ([877] * 2, ArgumentError, "bad-length", r"\(2,\).* chess needs \(3,\)"),
        ([[877]] * 3, ArgumentError, "bad-length", r"\(3, 1\)"),
        (877, ArgumentError, "bad-length", r"\(\)"),
        ([877.0] * 3, ArgumentError, "bad-argument", "float64.* chess needs integers"),
        ([[877], 877, 877], ArgumentError, "bad-argument", "`actions`"),
    ],
)
def test_refused_actions_name_the_game_and_the_cause_and_change_nothing(
    actions: Any, kind: type[philos.PhilosError], code: str, words: str
) -> None:
    batch, twin = Batch("chess", 3, seed=7), Batch("chess", 3, seed=7)
    with refused(kind, code, words):
        batch.step(actions)
    assert snapshot(batch) == snapshot(twin)
    assert snapshot(advance(batch, 2)) == snapshot(advance(twin, 2))


@pytest.mark.parametrize(
    ("keywords", "code"),
    [
        ({"game": "go"}, "unknown-game"),
        ({"rules": "players=3"}, "bad-rules"),
        ({"size": 0}, "bad-argument"),
        ({"size": 10**12}, "bad-argument"),
        ({"threads": -1}, "bad-argument"),
        ({"reward": "cake"}, "bad-argument"),
        ({"step_limit": 0}, "bad-argument"),
        ({"bots": "human"}, "bad-argument"),
        ({"seat": 0}, "bad-argument"),
        ({"bots": "random", "seat": 2}, "no-such-player"),
    ],
)
def test_a_wrong_batch_is_refused(keywords: dict[str, Any], code: str) -> None:
    arguments: dict[str, Any] = {"game": "chess", "size": 2, **keywords}
    with refused(ArgumentError, code):
        Batch(**arguments)


def test_a_step_releases_the_gil() -> None:
    batch, begun = Batch("chess", 64, seed=7), threading.Event()
    actions: list[Any] = [batch.sample()]
    twin = batch.copy()
    for _ in range(200):
        twin.step(actions[-1])
        actions.append(twin.sample())

    def work() -> None:
        begun.set()
        while actions:
            batch.step(actions.pop(0))

    # With so long an interval, this thread runs again only if the other lets it.
    interval, worker = sys.getswitchinterval(), threading.Thread(target=work)
    sys.setswitchinterval(1000)
    try:
        worker.start()
        begun.wait()
        left = len(actions)
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert left > 0


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_batch_goes_on_alike(copier: Callable[[Batch], Batch]) -> None:
    batch = advance(Batch("backgammon", 4), 9)
    twin, before = copier(batch), snapshot(batch)
    assert snapshot(twin) == before
    advance(twin, 20)
    assert snapshot(batch) == before
    assert snapshot(advance(batch, 20)) == snapshot(twin)


@pytest.mark.parametrize("game", GAMES)
def test_an_env_deals_as_a_table_does_and_takes_its_moves(game: str) -> None:
    env, table = Env(game, seed=7), philos.Table(game, seed=7)
    for _ in range(10):
        move = table.moves()[len(table.moves()) // 2]
        for action in env.actions_of(move):
            assert env.player == table.turn
            assert sorted(env.legal()) == np.flatnonzero(env.mask()).tolist()
            assert env.action_text(action)
            env.step(action)
        table.play(move)
    assert env.table().view("all") == table.view("all")


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_an_env_goes_on_alike(
    game: str, copier: Callable[[Env], Env]
) -> None:
    def go_on(env: Env, steps: int) -> tuple[object, ...]:
        for _ in range(steps):
            if env.legal():
                env.step(env.legal()[-1])
        return env.status, env.rewards, env.observe(0).tobytes(), env.table().record()

    env = Env(game, step_limit=12, reward="score")
    before = go_on(env, 7)
    after = go_on(copier(env), 9)
    assert go_on(env, 0) == before
    assert go_on(env, 9) == after
    assert repickle(env).status != "running"


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_batch_with_threads_goes_on_in_a_forked_process() -> None:
    batch = philos.Batch("morris", 8, seed=7, threads=2)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: batch.step(batch.sample())
    )
    child.start()
    child.join(60)
    code = child.exitcode
    child.kill()
    assert code == 0
