import csv
from typing import Any

import pytest
from philos import ArgumentError, equity
from support import ROOT, refused


def test_exact_equity_is_that_of_another_program() -> None:
    with (ROOT / "crates/philos-poker/tests/data/equity.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    with_boards = [row for row in rows if row["board"] != "-"]
    assert len(with_boards) >= 10
    for row in with_boards[:10]:
        shares = equity(row["ranges"].split(), board=row["board"])
        expected = [float(share) for share in row["equities"].split()][: len(shares)]
        assert [share.equity for share in shares] == pytest.approx(expected, abs=1e-5)


def test_a_sample_is_near_the_exact_answer_and_follows_its_seed() -> None:
    ranges, board = ["AhKh", "QQ"], "2h7hJc"
    exact = equity(ranges, board=board)[0]
    first, again, other = (
        equity(ranges, board=board, samples=60_000, seed=seed)[0] for seed in (1, 1, 2)
    )
    assert first == again != other
    assert abs(first.equity - exact.equity) < 4 * first.standard_error < 0.01
    assert exact.standard_error == 0


def test_dead_cards_and_omaha_count() -> None:
    outs = equity(["AhAd", "KhKd"], board="2c7s9d3c")[1]
    assert (outs.win, outs.tie) == pytest.approx((2 / 44, 0))
    assert equity(["AhAd", "KhKd"], board="2c7s9d3c", dead="KsKc")[1].equity == 0
    # One heart makes no flush in Omaha.
    assert equity(["AhKsQdJc", "2c2d8s9s"], board="2h4h6h7hTs")[0].equity == 0


@pytest.mark.parametrize(
    ("ranges", "keywords", "code", "words"),
    [
        (["AA", "KZ"], {}, "bad-range", "range 2"),
        (["AA", "KK"], {"board": "2c4"}, "syntax", "board"),
        (["AA", "KK"], {"samples": 0}, "bad-argument", "`samples`"),
        (["AA", "KK"], {"variant": "snap"}, "bad-argument", "`variant`"),
    ],
)
def test_a_wrong_matchup_is_refused(
    ranges: list[str], keywords: dict[str, Any], code: str, words: str
) -> None:
    with refused(ArgumentError, code, words):
        equity(ranges, **keywords)
