import _thread
import signal
import threading
from collections.abc import Callable
from xml.etree import ElementTree

import philos
import pytest
from philos import ArgumentError, MoveError, Session, StateError, Waiting
from support import COPIERS, GAMES, refused


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_until_a_person_is_wanted(game: str) -> None:
    session = Session(game, seats="beginner", seed=7)
    session.seats = [*session.seats[1:], "human"]
    person = session.players - 1
    assert session.run() == session.waiting == Waiting("move", person)
    assert session.moves(person) == session.moves() != []
    assert session.moves(0) == session.moves("public") == []


def test_steps_give_the_game_that_run_gives() -> None:
    whole, sliced = (Session("ludo", seats="random", seed=7) for _ in range(2))
    assert whole.run() == Waiting("over", None)
    steps = iter(lambda: sliced.step(1), philos.Step("idle"))
    moves = [step.event for step in steps if step.kind == "played"]
    assert moves == [
        entry.seen for entry in whole.history("all") if entry.actor != "chance"
    ]
    assert (sliced.places, sliced.scores) == (whole.places, whole.scores)


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("game", ["maumau", "morris"])
def test_a_copy_keeps_the_seats_and_goes_on_alike(
    game: str, copier: Callable[[Session], Session]
) -> None:
    # Morris needs no dealer, so there the seed is only the bots'.
    session = Session(
        game,
        {"players": 2, "rounds": 1} if game == "maumau" else "",
        seats="random",
        names=["Anna", None],
        dealer="automatic" if game == "maumau" else "manual",
    )
    session.step()
    session.set_tag("Event", "Sunday")
    twin = copier(session)
    assert (twin.seats, twin.names) == (("random", "random"), ["Anna", None])
    assert twin.tags["Event"] == "Sunday"
    twin.run()
    assert session.turn != "over"
    session.run()
    assert twin.save() == session.save()


def test_a_saved_session_loads_from_its_text() -> None:
    session = Session("gin", seats=["beginner", "human"], clock="300", seed=7)
    session.run()
    loaded = Session.load(str(session.save()))
    assert loaded.clock is not None
    assert (loaded.seats, loaded.clock.remaining) == (session.seats, [300, 300])
    assert loaded.view("all") == session.view("all")


def test_a_bot_hints_ranks_and_analyses() -> None:
    session = Session("chess", seed=7)
    for move in ["f3", "e5", "g4"]:
        session.play(move)
    best = session.rank(1, "casual")[0]
    assert (best.move, best.notated, best.unit, best.text) == (
        "d8h4",
        "Qh4#",
        "mate",
        "#1",
    )
    assert session.hint(1, "casual") == "Qh4#"
    blunder = max(session.analyse(0, "casual"), key=lambda analysis: analysis.loss)
    assert (blunder.number, blunder.played.notated) == (2, "g4")
    assert blunder.best.value > blunder.played.value
    assert (blunder.played.unit, blunder.best.unit) == ("mate", "material")
    session.play_by_bot("casual")
    assert session.places == [2, 1]
    with refused(StateError, "nobody-to-move"):
        session.play_by_bot()


def test_clicks_make_a_move() -> None:
    session = Session("chess")
    targets = {target["id"]: target for target in session.scene(0)["targets"]}
    assert "e2" in targets["e2"]["label"]
    assert session.click(0, "e2") == philos.Clicked("more", None)
    assert session.click(0, "e4") == philos.Clicked("event", "e2e4")
    with refused(MoveError, "bad-click"):
        session.click(0, "d2")


def test_happenings_are_told_in_each_language() -> None:
    session = Session("chess", names=["Anna", "Béla"])
    session.play("e4")
    cursor = session.cursor
    session.play("e5")
    [english], [hungarian] = (
        session.happenings(0, cursor, lang=lang) for lang in ("en", "hu")
    )
    assert english["key"] == hungarian["key"]
    assert english["text"] != hungarian["text"]
    assert "Béla" in english["text"]


def test_a_name_stays_text_in_a_picture() -> None:
    picture = ElementTree.fromstring(Session("chess", names=["<b>&"])._repr_svg_())
    assert any("<b>&" in text for text in picture.itertext())


def test_the_clock_runs_on_the_time_that_is_passed() -> None:
    session = Session("chess", clock="30/move")
    assert session.tick(1000) is None
    session.give_time(0, 15)
    assert session.clock == philos.ClockReading("30/move", [45, 30], 0, 45)
    assert session.tick(1045) == 0
    assert session.places == [2, 1]
    assert Session("chess").clock is None


def test_a_decision_is_taken_back_with_the_answer_to_it() -> None:
    session = Session("chess", seats="human,random", seed=7)
    session.play("e4", 0)
    session.run()
    assert session.take_back(0) == "e4"
    with refused(StateError, "nothing-to-undo"):
        session.undo()


def test_a_session_pauses_between_rounds() -> None:
    session = Session("maumau", seats="random", pacing={"round_pause": True}, seed=7)
    assert (session.run().kind, session.round) == ("next-round", 1)
    session.next_round()
    assert session.waiting.kind == "step"


def test_a_person_rolls_their_dice_and_lets_a_reply_go() -> None:
    ludo = Session("ludo", dealer="on-request", seed=7)
    assert ludo.run() == Waiting("roll", 0)
    assert [ludo.roll(0)] == ludo.save().events

    chess = Session("chess", pacing="await-replies=on")
    chess.play("offer", 0)
    assert chess.run() == Waiting("reply", 1)
    chess.skip_reply(1)
    assert chess.run() == Waiting("move", 0)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: Session("chess", seats=["human"] * 3), "seat-count"),
        (lambda: Session("chess", seats="genius"), "bad-argument"),
        (lambda: Session("chess", names=["a", "b", "c"]), "no-such-player"),
        (lambda: Session("chess", clock="soon"), "bad-argument"),
        (lambda: Session("chess", pacing="fast=on"), "bad-argument"),
        (lambda: Session("chess").set_tag("two words", ""), "bad-tag"),
        (lambda: Session("chess").tick(float("nan")), "bad-argument"),
        (lambda: Session("chess").step(0), "bad-argument"),
        (lambda: Session("chess").rank(2), "no-such-player"),
    ],
)
def test_a_wrong_argument_is_refused(call: Callable[[], object], code: str) -> None:
    with refused(ArgumentError, code):
        call()


@pytest.mark.parametrize(
    "endless",
    [
        lambda: Session("sit-and-go", seats="expert").run(),
        lambda: philos.simulate("chess", games=10**15),
        lambda: philos.equity(["AA", "KK"], samples=10**15),
    ],
)
def test_long_work_lets_another_thread_interrupt_it(
    endless: Callable[[], object], request: pytest.FixtureRequest
) -> None:
    # A process that a shell starts in the background ignores this signal.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, handler))
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
