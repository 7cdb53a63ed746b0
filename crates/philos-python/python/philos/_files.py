"""Files of games, as iterators."""

from __future__ import annotations

import io
import os
import shutil
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import IO, Any, Literal

from . import _native
from ._errors import FileError, FileWarning
from ._native import Record
from ._values import Replay

Path = str | os.PathLike[str]
Source = Path | bytes | IO[bytes] | IO[str] | io.IOBase
Format = Literal["record", "pgn", "pdn", "mat", "phh"]
PdnVariant = Literal["english", "international", "brazilian", "russian"]
OnError = Callable[[FileError], object]


def read_games(
    source: Source,
    *,
    format: Format | None = None,
    encoding: str | None = None,
    variant: PdnVariant | None = None,
    on_error: OnError | None = None,
) -> Iterator[Record]:
    """Yield each game of a file as a `Record`, which has been played through.

    `source` is a path, an open file, or the file's bytes. The `format` and the
    `encoding` are told from the file unless they are given. `variant` names the game
    of PDN that has no tag `GameType`.

    A bad game raises a `FileError`. With `on_error`, that function is given the
    error instead, and reading goes on with the next game. Whatever is passed over
    or guessed at gives a `FileWarning`.
    """
    return _read(source, format, encoding, variant, on_error, replays=False)


def replay_games(
    source: Source,
    *,
    format: Format | None = None,
    encoding: str | None = None,
    variant: PdnVariant | None = None,
    on_error: OnError | None = None,
) -> Iterator[Replay]:
    """Check each game of a file, and yield only what it comes to.

    It takes the arguments of `read_games`, and is faster, as it builds no record.
    """
    return _read(source, format, encoding, variant, on_error, replays=True)


def write_games(
    target: Path | IO[bytes] | IO[str] | io.IOBase,
    records: Iterable[Record],
    *,
    format: Format | None = None,
) -> int:
    """Write `records` to a path or an open file, and return how many there were.

    The format is the one given, or else that of the file's name, or else the one
    that the game's players use. The target is touched only after the last game has
    been converted, so a `FileError` leaves it as it was.
    """
    with tempfile.TemporaryFile() as spool:
        count = _native.write_games(spool, records, format, _name(target))
        spool.seek(0)
        with _opened(target, "wb") as file:
            if _is_text(file):
                file.writelines(line.decode() for line in spool)
            else:
                shutil.copyfileobj(spool, file)
    return count


def _name(file: object) -> str:
    name = file if isinstance(file, str | os.PathLike) else getattr(file, "name", "")
    return os.fsdecode(name) if isinstance(name, str | os.PathLike) else ""


def _is_text(file: object) -> bool:
    return hasattr(file, "encoding")


def _opened(file: object, mode: str) -> AbstractContextManager[Any]:
    """Open a path. A file that the caller has opened is left open."""
    if isinstance(file, str | os.PathLike):
        return open(file, mode)
    return nullcontext(file)


def _read(
    source: Source,
    format: str | None,
    encoding: str | None,
    variant: str | None,
    on_error: OnError | None,
    *,
    replays: bool,
) -> Iterator[Any]:
    if isinstance(source, bytes):
        source = io.BytesIO(source)
    with _opened(source, "rb") as file:
        if _is_text(file):
            encoding = "utf-8"
        name = _name(source)
        games = _native.GameFile(file, name, format, encoding, variant, replays)
        for game, notes in games:
            for note in notes:
                warnings.warn(note, FileWarning, stacklevel=2)
            if not isinstance(game, FileError):
                yield game
            elif on_error is None:
                raise game
            else:
                on_error(game)
