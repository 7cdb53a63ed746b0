"""Check that other programs read what `philos convert` writes, with the same result.

It plays random games through `philos pipe`. It needs GNU Backgammon (`gnubg`) and
`pip install chess pydraughts pokerkit`.
"""

import argparse
import io
import json
import random
import re
import shutil
import subprocess
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

Reply = dict[str, Any]

# Text that would break a file if it were written as it is.
AWKWARD = r'tag event a "quote", a {brace}, a ] and a\nline'


def play(program: str, game: str, rules: str, seed: int) -> Reply:
    """The last reply of a random game, with its record."""
    choose = random.Random(seed).choice
    pipes = subprocess.PIPE
    with subprocess.Popen([program, "pipe"], stdin=pipes, stdout=pipes) as host:

        def ask(**request: object) -> Reply:
            assert host.stdin and host.stdout
            host.stdin.write(json.dumps(request).encode() + b"\n")
            host.stdin.flush()
            return dict(json.loads(host.stdout.readline()))

        reply = ask(game=game, rules=rules, seed=seed)
        while reply["turn"] != "over":
            reply = ask(play=[choose(reply["moves"])])
        return ask(save=True)


def result_of(reply: Reply) -> str:
    return {(1, 0): "1-0", (0, 1): "0-1", (0, 0): "1/2-1/2"}[tuple(reply["scores"])]


def by_python_chess(text: str, reply: Reply) -> bool:
    import chess.pgn

    game = chess.pgn.read_game(io.StringIO(text))
    if game is None or game.errors:
        return False
    board = game.end().board()
    fen = board.shredder_fen() if board.chess960 else board.fen()
    return bool((fen, game.headers["Result"]) == (reply["position"], result_of(reply)))


def by_pydraughts(text: str, reply: Reply) -> bool:
    from draughts import Board, Move
    from draughts.PDN import PDNReader

    (game,) = PDNReader(pdn_text=text).games
    board = Board(game.variant or "english")
    for move in game.moves:
        board.push(Move(board, pdn_move=move.replace(":", "x")))

    def men(fen: str) -> list[set[str]]:
        return [{side[0], *side[1:].split(",")} for side in fen.split(":")]

    # The international game gives two points for a win.
    result = game.tags["Result"]
    result = {"2-0": "1-0", "0-2": "0-1", "1-1": "1/2-1/2"}.get(result, result)
    return men(board.fen) == men(reply["position"]) and bool(result == result_of(reply))


def by_gnubg(text: str, reply: Reply) -> bool:
    program = shutil.which("gnubg") or "/usr/games/gnubg"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.mat")
        path.write_text(text)
        commands = f"import mat {path}\nshow score\n"
        flags = ["--tty", "--quiet", "--no-rc"]
        run = subprocess.run(
            [program, *flags],
            input=commands,
            text=True,
            capture_output=True,
            check=True,
        )
    said = run.stdout + run.stderr
    scores = re.findall(r"is: Player.1 (\d+), Player.2 (\d+)", said)
    complains = re.search("Invalid|Unrecognised|WARNING", said)
    return not complains and [int(n) for n in scores[-1]] == list(reply["scores"])


def by_pokerkit(text: str, reply: Reply) -> bool:
    from pokerkit import HandHistory

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        *_, state = HandHistory.loads(text)
    return not state.status and list(state.payoffs) == list(reply["scores"])


POKER = [
    "holdem",
    "holdem betting=fixed-limit",
    "short-deck",
    "omaha",
    "omaha-hi-lo",
    "seven-stud",
    "seven-stud-hi-lo",
    "razz",
    "single-draw",
    "triple-draw",
    "badugi",
]
TABLES = [
    "players=2",
    "players=5 stacks=30,100,7,60,2 ante=1 free-fold=off muck=on rulings=pokerkit",
]
HOLDEM = "variant=holdem rounds=1 "
CHECKS: list[tuple[str, str, Callable[[str, Reply], bool]]] = [
    ("chess", "", by_python_chess),
    ("chess", "chess960=100", by_python_chess),
    ("checkers", "", by_pydraughts),
    ("draughts", "variant=international", by_pydraughts),
    ("draughts", "variant=brazilian", by_pydraughts),
    ("draughts", "variant=russian", by_pydraughts),
    ("backgammon", "length=5", by_gnubg),
    ("backgammon", "length=3 cube=off", by_gnubg),
    ("backgammon", "length=0 rounds=3 beavers=on jacoby=on", by_gnubg),
    *(
        ("poker", f"variant={variant} rounds=1 {table}", by_pokerkit)
        for variant in POKER
        for table in TABLES
    ),
    ("poker", HOLDEM + "players=5 straddles=4 posts=0,0,0,2", by_pokerkit),
    ("poker", HOLDEM + "players=3 betting=fixed-limit ante=0,2,0", by_pokerkit),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--philos", default="philos", help="the program to check")
    parser.add_argument("--games", type=int, default=20, help="of each kind")
    args = parser.parse_args()

    failures = 0
    for game, rules, agrees in CHECKS:
        for seed in range(args.games):
            reply = play(args.philos, game, rules, seed)
            record = f"{reply['record']}{AWKWARD}\n"
            convert = [args.philos, "convert", "-"]
            text = subprocess.check_output(convert, input=record, text=True)
            if not agrees(text, reply):
                failures += 1
                print(f"{game} {rules}, seed {seed}, is read differently:\n{text}")
        print(f"{agrees.__name__}: {args.games} games of {game} {rules}")
    return int(failures > 0)


if __name__ == "__main__":
    raise SystemExit(main())
