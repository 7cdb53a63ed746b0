"""The plain values that calls return, which the package exports."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Actor = int | Literal["chance", "host"]


@dataclass(frozen=True)
class Preset:
    """A `name` for a `game` with the options `rules`, and what people call it."""

    name: str
    title: str
    game: str
    rules: str


@dataclass(frozen=True)
class Entry:
    """One event: who acted, what the viewer has `seen`, and the `cursor` after it."""

    actor: Actor
    seen: str
    cursor: str


@dataclass(frozen=True)
class Waiting:
    """What a session waits for. A move, a roll or a reply is wanted of a `seat`."""

    kind: Literal["move", "roll", "reply", "deal", "next-round", "step", "over"]
    seat: int | None


@dataclass(frozen=True)
class Step:
    """What came of `Session.step`. An `event` that was played hides no card."""

    kind: Literal["played", "thinking", "idle"]
    actor: Actor | None = None
    event: str | None = None


@dataclass(frozen=True)
class Clicked:
    """What came of a click: `more` are needed, or it has played an `event` or acted."""

    kind: Literal["more", "event", "roll", "next-round", "skip-reply"]
    event: str | None


@dataclass(frozen=True)
class ClockReading:
    """What a clock shows: its time `control`, and each seat's `remaining` seconds.

    While the time of a seat is `running`, it is up in `until_flag` seconds.
    """

    control: str
    remaining: list[float]
    running: int | None
    until_flag: float | None


@dataclass(frozen=True)
class Ranked:
    """A `move` in canonical text and `notated` for people, with a bot's `value` of it.

    More is better. The `unit` is `material`, `mate`, `equity`, `chances`, `points` or
    `chips`, and `text` is the value as players write it, such as `+0.35` or `#2`.
    """

    move: str
    notated: str
    value: float
    unit: str
    text: str


@dataclass(frozen=True)
class MoveAnalysis:
    """A move that was `played`, beside the `best` one that a bot found.

    `number` counts the seat's moves from 1, and `cursor` is the point before the move.
    `loss` is how much it gave away; a lead counts up to ten pawns or men, and a mate
    as a little more.
    """

    number: int
    played: Ranked
    best: Ranked
    loss: float
    cursor: str


@dataclass(frozen=True)
class Equity:
    """A range's mean share of the pot, and how often it wins alone or ties.

    The `standard_error` of a sampled `equity` is 0 for an exact one.
    """

    equity: float
    win: float
    tie: float
    standard_error: float


@dataclass(frozen=True)
class Replay:
    """What a game comes to: its number of `moves`, last `position` and `scores`."""

    moves: int
    position: str | None
    scores: list[int]


@dataclass(frozen=True)
class Totals:
    """The outcome of many games. The totals of two runs add up with `+`.

    `wins` counts each seat's first places that only a partner shares, and `shared`
    the games in which opponents share it. `scores` is the sum of each seat's final
    scores. A game that is `unfinished` counts in none of those.
    """

    games: int
    events: int
    wins: tuple[int, ...]
    shared: int
    unfinished: int
    scores: tuple[int, ...]

    def __add__(self, other: Totals) -> Totals:
        if not isinstance(other, Totals):
            return NotImplemented
        return Totals(
            self.games + other.games,
            self.events + other.events,
            tuple(a + b for a, b in zip(self.wins, other.wins, strict=True)),
            self.shared + other.shared,
            self.unfinished + other.unfinished,
            tuple(a + b for a, b in zip(self.scores, other.scores, strict=True)),
        )


@dataclass(frozen=True)
class Part:
    """A named run of an observation's bytes, or of the actions.

    It begins at the index `start` and has the dimensions `dims`. No byte of it is
    greater than `max`.
    """

    start: int
    dims: tuple[int, ...]
    max: int

    @property
    def span(self) -> slice:
        """Where it lies in a flattened observation, or in a mask."""
        return slice(self.start, self.start + math.prod(self.dims))


@dataclass(frozen=True)
class Space:
    """The `dims` of an observation or of a mask, and its `parts` by their names."""

    dims: tuple[int, ...]
    parts: dict[str, Part]

    @property
    def size(self) -> int:
        """How many bytes or actions there are."""
        return math.prod(self.dims)

    def maxima(self) -> NDArray[np.uint8]:
        """Return the greatest value of each byte, in an array with these `dims`."""
        maxima = np.zeros(self.size, np.uint8)
        for part in self.parts.values():
            maxima[part.span] = part.max
        return maxima.reshape(self.dims)


@dataclass(frozen=True)
class Spec:
    """How a game with some options is encoded for a learner.

    The `version` rises whenever the encoding changes, so keep it with a trained
    network. `reward` is the game's usual kind of reward.
    """

    game: str
    version: int
    players: int
    reward: Literal["place", "score"]
    observation: Space
    actions: Space


# A pickle names a value's class, and that name must outlast this module's.
for _class in list(globals().values()):
    if isinstance(_class, type) and _class.__module__ == __name__:
        _class.__module__ = "philos"
