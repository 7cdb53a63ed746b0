"""Many games between bots, in one process or on a cluster."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, as_completed
from functools import partial

from ._errors import ArgumentError
from ._native import simulate as play_games
from ._values import Totals


def simulate(
    game: str,
    rules: str | Mapping[str, object] = "",
    *,
    games: int,
    seats: str | Sequence[str] = "random",
    seed: int | str = 0,
    executor: Executor | None = None,
    tasks: int = 256,
    first: int = 0,
    position: str | None = None,
    most_events: int = 10_000_000,
) -> Totals:
    """Play so many `games` between bots, and count who wins.

    `seats` names one bot for all seats, or one for each. The games are numbered from
    `first`, and each depends only on the `seed` and its number. A game is given up
    as unfinished after `most_events`.

    With an `executor`, the run is split into at most so many `tasks`. Its totals
    are the same as without, however the tasks are shared out or run again.
    """
    games, first, tasks = map(operator.index, (games, first, tasks))
    for name, value, least in (
        ("games", games, 0),
        ("first", first, 0),
        ("tasks", tasks, 1),
    ):
        if not least <= value < 1 << 63:
            message = f"`{name}` must be at least {least} and below 2^63"
            raise ArgumentError(message, "bad-argument")

    play = partial(play_games, game, rules, position, seats, seed, most_events)
    if executor is None:
        return play(first, games)

    # No games are enough to check the arguments before anything is sent.
    totals = play(first, 0)
    size = max(1, -(-games // tasks))
    futures = []
    try:
        for done in range(0, games, size):
            futures.append(executor.submit(play, first + done, min(size, games - done)))
        return sum((future.result() for future in as_completed(futures)), totals)
    finally:
        for future in futures:
            future.cancel()
