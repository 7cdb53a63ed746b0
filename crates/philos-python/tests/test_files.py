import gzip
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import philos
import pytest
from philos import (
    ArgumentError,
    FileError,
    Record,
    RecordError,
    Session,
    Table,
    read_games,
    write_games,
)
from support import COPIERS, play_at_random, refused

GOOD = b'[White "Anna"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'
BAD = b'[White "Bela"]\n\n1. e4 e5 2. Ke3 *\n\n'


def played(game: str, rules: str = "") -> Record:
    session = Session(game, rules, seats="random", seed=7)
    session.run()
    return session.save()


def test_a_record_tells_its_parts() -> None:
    table = Table("maumau", "players=3", seed=7)
    record = table.record().with_tags(Event="Sunday")
    assert (record.game, record.rules) == ("maumau", "players=3")
    assert (record.tags, record.position, record.seed) == (
        {"Event": "Sunday"},
        None,
        None,
    )
    assert table.record(with_seed=True).seed == "07" + "00" * 31
    assert len({record, Record(str(record)), table.record()}) == 2


@pytest.mark.parametrize("copier", COPIERS)
def test_a_record_is_copied(copier: Callable[[Record], Record]) -> None:
    record = played("backgammon")
    assert copier(record) == record


def test_a_record_with_its_seed_goes_on_with_the_same_dice() -> None:
    table = Table("ludo")
    twin = Table.load(table.record(with_seed=True))
    play_at_random(table, 20)
    play_at_random(twin, 20)
    assert twin.record() == table.record()


def test_a_bad_record_names_its_line() -> None:
    with refused(RecordError, "bad-record", "line 1"):
        Record("nonsense")
    text = f"{Table('chess').record()}e2e5\n"
    with refused(RecordError, "bad-record", f"line {len(text.splitlines())}"):
        Table.load(text)
    assert Record(text)._repr_svg_() is None


def test_a_record_is_drawn_after_any_move() -> None:
    [record] = read_games(GOOD)
    assert len({record.svg(moves=moves) for moves in range(5)}) == 5
    assert record._repr_svg_() == record.svg(moves=4)
    with refused(ArgumentError, "bad-argument", "0 to 4"):
        record.svg(moves=5)


@pytest.mark.parametrize(
    ("game", "rules", "suffix"),
    [
        ("chess", "", "pgn"),
        ("checkers", "", "pdn"),
        ("russian-draughts", "", "pdn"),
        ("backgammon", "", "mat"),
        ("holdem", "rounds=1", "phh"),
        ("maumau", "rounds=1", "philos"),
    ],
)
def test_each_format_is_written_and_read_back(
    game: str, rules: str, suffix: str, tmp_path: Path
) -> None:
    record, path = played(game, rules), tmp_path / f"games.{suffix}"
    assert write_games(path, iter([record, record])) == 2
    scores = Table.load(record).scores
    assert [Table.load(read).scores for read in read_games(path)] == [scores] * 2
    assert [replay.scores for replay in philos.replay_games(path)] == [scores] * 2


def test_a_source_is_a_path_bytes_or_an_open_file(tmp_path: Path) -> None:
    text = GOOD.decode().replace("Anna", "Győző") * 2000
    packed = tmp_path / "games.pgn.gz"
    packed.write_bytes(gzip.compress(text.encode()))
    with gzip.open(packed) as file:
        sources: list[Any] = [file, text.encode("utf-16"), io.StringIO(text)]
        for source in sources:
            names = [record.tags["White"] for record in read_games(source)]
            assert names == ["Győző"] * 2000
        assert not file.closed


def test_games_are_read_as_they_are_asked_for_and_on_any_thread() -> None:
    file = io.BytesIO(GOOD * 100_000)
    games = read_games(file)
    first = next(games)
    with ThreadPoolExecutor() as pool:
        assert pool.submit(next, games).result() == first
    assert file.tell() < len(GOOD) * 50_000


def test_a_bad_game_raises_or_is_reported() -> None:
    with refused(FileError, "bad-game", "game 2: line 7.*Ke3"):
        list(read_games(GOOD + BAD + GOOD))

    errors: list[FileError] = []
    assert len(list(read_games(GOOD + BAD + GOOD, on_error=errors.append))) == 2
    [error] = map(COPIERS[-1], errors)
    assert (error.number, error.partial.events) == (2, ["e2e4", "e7e5"])


def test_a_guess_gives_a_warning() -> None:
    data = GOOD.decode().replace("Anna", "Müller").encode("latin-1")
    with pytest.warns(
        philos.FileWarning, match="game 1: line 1: the text is not UTF-8"
    ):
        list(read_games(data))
    assert next(read_games(data, encoding="latin1")).tags["White"] == "Müller"


def test_a_file_that_holds_no_games_is_refused(tmp_path: Path) -> None:
    path = tmp_path / "notes.txt"
    path.write_text("milk, eggs")
    with refused(FileError, "unknown-format", "notes.txt: "):
        list(read_games(path))
    with refused(FileError, "empty"):
        list(read_games(b""))
    with pytest.raises(FileNotFoundError):
        list(read_games(tmp_path / "missing.pgn"))


def test_the_exception_of_a_file_reaches_the_caller() -> None:
    torn = gzip.compress(GOOD * 5000)[:-20]
    with gzip.open(io.BytesIO(torn)) as file, pytest.raises(EOFError):
        list(philos.replay_games(file))


def test_a_refused_game_leaves_the_target_as_it_was(tmp_path: Path) -> None:
    path = tmp_path / "games.pgn"
    path.write_bytes(GOOD)
    with refused(FileError, "no-format", "games.pgn: game 2: morris"):
        write_games(path, [played("chess"), played("morris")])
    with refused(FileError, "mixed-formats", "as PDN, and not as PGN"):
        write_games(path, [played("checkers")])
    assert path.read_bytes() == GOOD


def test_a_file_can_be_written_from_itself_or_as_text(tmp_path: Path) -> None:
    path, text = tmp_path / "games.pgn", io.StringIO()
    path.write_bytes(GOOD)
    write_games(path, (game.with_tags(Site="Győr") for game in read_games(path)))
    [record] = read_games(path)
    write_games(text, [record])
    assert '[Site "Győr"]' in record.export()
    assert text.getvalue() == record.export()
