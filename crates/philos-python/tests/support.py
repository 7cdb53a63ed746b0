"""What several files of tests use."""

import copy
import pickle
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import philos
import pytest

ROOT = Path(__file__).resolve().parents[3]
GAMES = philos.games()
GAMES_AND_PRESETS = GAMES + [preset.name for preset in philos.presets()]


def repickle(value: Any) -> Any:
    return pickle.loads(pickle.dumps(value))


COPIERS: list[Callable[[Any], Any]] = [copy.copy, copy.deepcopy, repickle]


@contextmanager
def refused(
    kind: type[philos.PhilosError], code: str, words: str | None = None
) -> Iterator[None]:
    """Expect an exception of this class and code, whose message matches `words`."""
    with pytest.raises(kind, match=words) as caught:
        yield
    assert caught.value.code == code


def play_at_random(table: philos.Table | philos.Session, moves: int) -> None:
    choices = random.Random(1)
    for _ in range(moves):
        if table.turn != "over":
            table.play(choices.choice(table.moves()))
