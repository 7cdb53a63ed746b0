import json
import re
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

import numpy as np
import philos
import pytest
from philos import ArgumentError, MoveError, StateError, Table
from support import COPIERS, GAMES, GAMES_AND_PRESETS, ROOT, play_at_random, refused


def test_a_game_of_chess_is_played_to_its_end() -> None:
    table = Table("chess")
    assert (table.turn, table.places, table.ending) == (0, None, None)
    played = [table.play(move) for move in ["f3", "e5", "g4", "Qh4#"]]
    assert played == ["f2f3", "e7e5", "g2g4", "d8h4"]
    assert (table.turn, table.places, table.moves()) == ("over", [2, 1], [])
    assert table.scores[1] > table.scores[0]
    assert "mate" in str(table.ending)


@pytest.mark.parametrize("game", GAMES_AND_PRESETS)
def test_every_game_is_played_and_viewed(game: str) -> None:
    table = Table(game, seed=7)
    play_at_random(table, 10)
    assert len(table.scores) == table.players == philos.listing(game)["players"]
    assert len(table.moves()) == len(table.notated_moves()) > 0
    assert json.loads(json.dumps(table.view(0))) == table.view(0)
    assert table.game in GAMES
    assert table.game in repr(table)


def test_the_seed_fixes_the_deal_and_without_one_deals_differ() -> None:
    def deal(seed: Any) -> list[str]:
        return Table("rummy", seed=seed).record().events

    assert deal(7) == deal("7") == deal(np.uint8(7)) == deal("07" + "00" * 31)
    assert deal(7) != deal(8)
    assert deal(None) != deal(None)


def test_options_are_text_or_a_dict() -> None:
    rules = {"players": 3, "stack_sevens": True}
    assert Table("maumau", rules).rules == "players=3 stack-sevens=on"
    assert Table("holdem", "players=2").players == 2


def test_a_seat_sees_only_its_own_cards() -> None:
    table = Table("maumau", "players=3", seed=7)
    deals = [event.split() for event in table.record().events]
    hands = [[d[2] for d in deals if d[:2] == ["deal", str(s)]] for s in range(3)]
    assert all(hands)

    def shown(facts: object) -> list[bool]:
        words = set(re.findall(r"\w+", repr(facts)))
        return [not words.isdisjoint(hand) for hand in hands]

    assert shown(table.view(1)) == [False, True, False]
    assert shown(table.view("public")) == [False] * 3
    assert shown(table.view("all")) == [True] * 3
    assert shown(table.scene(2)) == [False, False, True]
    assert shown(table.history(0)) == [True, False, False]
    assert table._repr_svg_() == table.svg("public") != table.svg("all")
    assert str(table) == table.diagram("public") != table.diagram("all")


@pytest.mark.parametrize("game", GAMES)
def test_a_table_draws_itself_for_jupyter(game: str) -> None:
    picture = ElementTree.fromstring(Table(game, seed=7)._repr_svg_())
    assert picture.tag.endswith("svg")
    assert len(picture) > 1


def test_a_picture_has_a_layout_a_theme_and_a_language() -> None:
    table = Table("chess")
    others = table.svg(layout="tall"), table.svg(theme="dark"), table.svg(lang="hu")
    assert len({table.svg(), *others}) == 4


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_copy_goes_on_alike_and_by_itself(
    game: str, copier: Callable[[Table], Table]
) -> None:
    table = Table(game)
    play_at_random(table, 8)
    twin, before = copier(table), table.record()
    play_at_random(twin, 30)
    assert table.record() == before
    play_at_random(table, 30)
    assert table.record() == twin.record()


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_keeps_its_start_and_its_dealer(
    copier: Callable[[Table], Table],
) -> None:
    fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
    assert copier(Table("chess", position=fen)).position == fen
    table = Table("ludo", dealer="on-request")
    assert copier(table).roll() == table.roll()
    with refused(StateError, "no-seed"):
        copier(Table("ludo", dealer="manual")).roll()


def test_with_a_manual_dealer_the_host_plays_chance() -> None:
    table = Table("ludo", dealer="manual")
    assert table.turn == "chance"
    roll = Table("ludo", seed=1, dealer="on-request").roll()
    with refused(MoveError, "not-your-turn"):
        table.play(roll, seat=0)
    table.play(roll)
    assert table.history("all") == [philos.Entry("chance", roll, table.cursor)]


def test_moves_are_taken_back() -> None:
    table = Table("chess")
    table.play("e4")
    cursor = table.cursor
    table.play("e5")
    later = table.cursor
    assert [entry.seen for entry in table.history(0, since=cursor)] == ["e7e5"]
    table.rewind(cursor)
    assert table.undo() == "e2e4"
    with refused(StateError, "stale-cursor"):
        table.history(0, since=later)
    with refused(StateError, "nothing-to-undo"):
        table.undo()


def test_a_seat_may_declare_out_of_turn() -> None:
    table = Table("chess")
    assert "resign 1" in table.declarations(1)
    table.play("resign 1", seat=1)
    assert table.places == [1, 2]


def test_perft_gives_the_published_count() -> None:
    assert Table("chess").perft(3) == 8902


@pytest.mark.parametrize(
    ("text", "seat", "code", "words"),
    [
        ("Qh5", None, "illegal", "blocked"),
        ("what", None, "syntax", "what"),
        ("e5", 1, "not-your-turn", "your turn"),
        ("e" * 100_000, None, "too-long", "at most"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(
    text: str, seat: int | None, code: str, words: str
) -> None:
    table = Table("chess")
    with refused(MoveError, code, words):
        table.play(text, seat)
    assert table.record().events == []


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda: Table("go"), "unknown-game", "there are chess"),
        (lambda: Table("maumau", "players=9"), "bad-rules", "players"),
        (lambda: Table("maumau", {"players": "3 rounds=1"}), "bad-rules", "one option"),
        (lambda: Table("chess", position="8/8"), "bad-position", "position"),
        (lambda: Table("chess", seed=-1), "bad-argument", "`seed`"),
        (lambda: Table("chess", seed=10**50), "bad-argument", "`seed`"),
        (lambda: Table("chess", seed="x"), "bad-argument", "`seed`"),
        (lambda: Table("chess").view(2), "no-such-player", "0 to 1"),
        (lambda: Table("chess").view(-1), "no-such-player", "0 to 1"),
        (lambda: Table("chess").play("e4", 256), "no-such-player", "0 to 1"),
        (lambda: Table("chess").svg(lang="xx"), "bad-language", "`hu`"),
        (lambda: Table("chess").perft(65), "too-large", "at most 64"),
        (lambda: Table("chess").rewind("soon"), "bad-argument", "`cursor`"),
    ],
)
def test_a_wrong_argument_is_named(
    call: Callable[[], object], code: str, words: str
) -> None:
    with refused(ArgumentError, code, words):
        call()


@pytest.mark.parametrize("name", ["dealer", "layout", "theme", "viewer"])
def test_an_unknown_word_is_refused(name: str) -> None:
    word: dict[str, Any] = {name: "other"}
    with refused(ArgumentError, "bad-argument", f"`{name}`"):
        Table("chess", **word) if name == "dealer" else Table("chess").svg(**word)


@pytest.mark.parametrize("keywords", [{"rules": 3}, {"seed": 1.5}, {"position": 1}])
def test_a_wrong_type_is_a_type_error(keywords: dict[str, Any]) -> None:
    with pytest.raises(TypeError):
        Table("chess", **keywords)


@pytest.mark.parametrize("copier", COPIERS)
def test_an_exception_keeps_its_code_in_a_copy(copier: Callable[[Any], Any]) -> None:
    with pytest.raises(MoveError) as caught:
        Table("chess").play("e5")
    twin = copier(caught.value)
    assert (type(twin), twin.code, str(twin)) == (
        MoveError,
        "illegal",
        str(caught.value),
    )


def test_the_installed_package_is_tested_and_has_docstrings() -> None:
    assert not philos.__file__.startswith(str(ROOT))
    for name in set(philos.__all__) - {"__version__"}:
        exported = getattr(philos, name)
        assert exported.__doc__, name
        for key, member in getattr(exported, "__dict__", {}).items():
            if not key.startswith("_") and hasattr(member, "__get__"):
                assert member.__doc__, f"{name}.{key}"
