"""Pickles that users have stored must open in every later release.

The files in `stored` never change. For a new kind of object, add a line to `OBJECTS`
and run the tests with `PHILOS_FILL_STORED=1`, which writes only what is missing.
"""

import os
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import philos
import pytest


def table() -> philos.Table:
    table = philos.Table("maumau", "players=3", seed=7)
    table.play(table.moves()[0])
    return table


def session() -> philos.Session:
    session = philos.Session("backgammon", seats=["human", "random"], seed=7)
    session.run()
    return session


def played_on(game: Any) -> str:
    for _ in range(5):
        game.play(game.moves()[0])
    return str(game.view("all"))


# How each object is made, and what of it must be the same.
OBJECTS: dict[str, tuple[Callable[[], Any], Callable[[Any], Any]]] = {
    "table": (table, played_on),
    "session": (session, lambda session: (session.seats, played_on(session))),
    "record": (lambda: table().record(), str),
    "totals": (lambda: philos.simulate("ludo", games=3, seed=7), repr),
    "equities": (lambda: philos.equity(["AhKh", "QsQd"], board="2h 7h Qc"), repr),
}


@pytest.mark.parametrize("name", OBJECTS)
def test_a_stored_pickle_opens_whole(name: str) -> None:
    make, tell = OBJECTS[name]
    path = Path(__file__).with_name("stored") / f"{name}.pickle"
    if os.environ.get("PHILOS_FILL_STORED") and not path.exists():
        path.write_bytes(pickle.dumps(make(), protocol=4))
    assert tell(pickle.loads(path.read_bytes())) == tell(make())
