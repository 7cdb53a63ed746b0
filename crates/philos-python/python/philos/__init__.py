"""Rules, bots and learning environments for a box of table games.

>>> import philos
>>> table = philos.Table("chess")
>>> table.play("Nf3")
'g1f3'
>>> len(table.moves())
20

A `Table` is one game, and a `Session` adds bots and a clock. A `Batch` steps many
games into NumPy arrays. `philos.pettingzoo` and `philos.gymnasium` offer the games to
those libraries, and need the extras of their names.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._errors import (
    ArgumentError,
    FileError,
    FileWarning,
    MoveError,
    PhilosError,
    RecordError,
    StateError,
)
from ._files import read_games, replay_games, write_games
from ._native import VERSION as __version__
from ._native import (
    Batch,
    Env,
    Record,
    Session,
    Table,
    equity,
    games,
    listing,
    presets,
    spec,
)
from ._simulate import simulate
from ._values import (
    Clicked,
    ClockReading,
    Entry,
    Equity,
    MoveAnalysis,
    Part,
    Preset,
    Ranked,
    Replay,
    Space,
    Spec,
    Step,
    Totals,
    Waiting,
)

__all__ = [
    "ArgumentError",
    "Batch",
    "Clicked",
    "ClockReading",
    "Entry",
    "Env",
    "Equity",
    "FileError",
    "FileWarning",
    "MoveAnalysis",
    "MoveError",
    "Part",
    "PhilosError",
    "Preset",
    "Ranked",
    "Record",
    "RecordError",
    "Replay",
    "Session",
    "Space",
    "Spec",
    "StateError",
    "Step",
    "Table",
    "Totals",
    "Waiting",
    "__version__",
    "equity",
    "games",
    "listing",
    "presets",
    "read_games",
    "replay_games",
    "simulate",
    "spec",
    "write_games",
]

if TYPE_CHECKING:
    from . import gymnasium as gymnasium
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name: str) -> ModuleType:
        """Import an extra's module when it is first used."""
        if name not in ("gymnasium", "pettingzoo"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        try:
            return importlib.import_module(f".{name}", __name__)
        except ModuleNotFoundError as error:
            message = f"{error}: install philos with its extra `{name}`"
            raise ModuleNotFoundError(message, name=error.name) from None
