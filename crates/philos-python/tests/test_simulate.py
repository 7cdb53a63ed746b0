import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from distributed import Client
from philos import ArgumentError, Totals, simulate
from support import refused

run = partial(
    simulate, "maumau", "players=3 rounds=1", seats="beginner,random,random", seed=7
)


@pytest.fixture(scope="module")
def alone() -> Totals:
    return run(games=200)


@pytest.fixture
def client(cluster: Any) -> Iterator[Any]:
    connect: Any = Client
    with connect(cluster) as connected:
        connected.wait_for_workers(2)
        yield connected


def test_every_game_is_counted_once(alone: Totals) -> None:
    assert sum(alone.wins) + alone.shared == alone.games == 200
    assert alone.wins[0] > max(alone.wins[1:])
    assert alone.scores[0] > max(alone.scores[1:])


def test_a_game_depends_only_on_the_seed_and_its_number(alone: Totals) -> None:
    assert run(games=70) + run(games=130, first=70) == alone
    assert run(games=200, seed=8) != alone


def test_a_game_past_the_limit_is_unfinished() -> None:
    assert simulate("chess", games=3, most_events=2) == Totals(
        3, 6, (0, 0), 0, 3, (0, 0)
    )


def test_games_begin_from_a_position() -> None:
    only_mate = "6rk/5Npp/8/8/8/8/8/K7 b - - 0 1"
    assert simulate("chess", games=4, position=only_mate).wins == (4, 0)


@pytest.mark.parametrize("tasks", [1, 7, 1000])
def test_threads_give_the_totals_of_one(alone: Totals, tasks: int) -> None:
    with ThreadPoolExecutor(2) as pool:
        assert run(games=200, executor=pool, tasks=tasks) == alone
        assert run(games=0, executor=pool, tasks=tasks) == run(games=0)


def test_processes_give_the_totals_of_one(alone: Totals) -> None:
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert run(games=200, executor=pool) == alone


def test_a_dask_cluster_gives_the_totals_of_one(alone: Totals, client: Any) -> None:
    assert run(games=200, executor=client.get_executor(), tasks=20) == alone
    done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(done) == 2
    assert all(done.values())


class Killer(Executor):
    """Passes tasks on. The tenth kills its worker, the first time that it runs."""

    def __init__(self, executor: Executor, grave: Path) -> None:
        self.executor, self.grave, self.count = executor, grave, 0

    def submit(self, task: Callable[..., Any], /, *args: Any, **_: Any) -> Future[Any]:
        grave = self.grave

        def deadly(*args: Any) -> Any:
            if not grave.exists():
                grave.write_text(str(os.getpid()))
                os.kill(os.getpid(), signal.SIGKILL)
            return task(*args)

        self.count += 1
        return self.executor.submit(deadly if self.count == 10 else task, *args)


def test_a_worker_that_is_killed_in_mid_run_changes_nothing(
    alone: Totals, client: Any, tmp_path: Path
) -> None:
    before, grave = client.run(os.getpid).values(), tmp_path / "pid"
    assert (
        run(games=200, executor=Killer(client.get_executor(), grave), tasks=20) == alone
    )
    assert int(grave.read_text()) in before
    client.wait_for_workers(2)
    assert int(grave.read_text()) not in client.run(os.getpid).values()


def test_a_failed_task_cancels_the_others() -> None:
    futures: list[Future[Any]] = []

    class Failing(Executor):
        def submit(self, *_: Any, **__: Any) -> Future[Any]:
            futures.append(Future())
            if len(futures) == 2:
                futures[1].set_exception(OSError("the node is gone"))
            return futures[-1]

    with pytest.raises(OSError, match="gone"):
        run(games=3, executor=Failing())
    assert [future.cancelled() for future in futures] == [True, False, True]


@pytest.mark.parametrize(
    ("keywords", "code"),
    [
        ({"games": -1}, "bad-argument"),
        ({"tasks": 0}, "bad-argument"),
        ({"seats": "human"}, "not-a-bot"),
        ({"seats": ["random"] * 2}, "seat-count"),
    ],
)
def test_a_wrong_argument_is_refused_before_any_task_is_sent(
    keywords: dict[str, Any], code: str
) -> None:
    with refused(ArgumentError, code):
        run(**{"games": 5, **keywords}, executor=Executor())
