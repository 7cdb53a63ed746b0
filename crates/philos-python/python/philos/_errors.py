"""The exceptions, which the package exports."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._native import Record


class PhilosError(Exception):
    """Philos refuses something, and nothing has changed.

    `code` is a word for the kind of error that never changes, such as
    `not-your-turn`. The wording of the message may change.
    """

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.code), self.__dict__


class ArgumentError(PhilosError, ValueError):
    """A name, an option, a position, a seat or another argument is wrong."""


class MoveError(PhilosError, ValueError):
    """A move, a click or an action is unreadable, illegal or out of turn."""


class StateError(PhilosError, RuntimeError):
    """The game cannot do that now, such as to undo when nothing has been played."""


class RecordError(PhilosError, ValueError):
    """A record cannot be read, or holds an illegal event."""


class FileError(PhilosError, ValueError):
    """A file of games, or one game of it, cannot be read or written."""

    number: int | None = None
    """Which game of the file is wrong, from 1; `None` if it is the whole file."""

    partial: Record | None = None
    """That game as far as it was sound, if `read_games` could begin it."""


class FileWarning(UserWarning):
    """Something in a file of games was passed over or guessed at."""


# A traceback shows the name under which an exception is caught.
for _class in PhilosError, *PhilosError.__subclasses__(), FileWarning:
    _class.__module__ = "philos"
