"""Time uniformly random play in Philos and in OpenSpiel, side by side.

Both run on one thread and are timed in processor time. OpenSpiel's move loop runs in
C++. An event is one move, or one roll or card. Needs `pip install open_spiel`.
"""

import argparse
import json
import resource
import statistics
import subprocess
import time
from pathlib import Path

import pyspiel

ROOT = Path(__file__).resolve().parents[2]

# One hand of heads-up no-limit hold'em with 52 cards. OpenSpiel's default has 24 cards.
OUR_HOLDEM = "poker variant=holdem players=2 stacks=200 blinds=1,2 rounds=1"
THEIR_HOLDEM = (
    "universal_poker(betting=nolimit,numPlayers=2,numRounds=4,blind=2 1,"
    "firstPlayer=2 1 1 1,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,"
    "stack=200 200,bettingAbstraction=fcpa)"
)

# Our game with its options, and OpenSpiel's nearest one.
PAIRS = [
    ("chess", "chess"),
    ("checkers", "checkers"),
    ("morris", "nine_mens_morris"),
    ("carbomorphozis", None),
    ("backgammon", "backgammon"),
    ("ludo", "maedn(players=4)"),
    ("dominoes", None),
    ("maumau", "crazy_eights"),
    ("rummy", "gin_rummy"),
    ("gin", "gin_rummy"),
    (OUR_HOLDEM, THEIR_HOLDEM),
    ("mikado", None),
]


def build() -> str:
    """Build the `philos` program and return its path."""
    command = ["cargo", "build", "--release", "--package", "philos-cli"]
    messages = subprocess.check_output([*command, "--message-format=json"], cwd=ROOT)
    paths = (json.loads(line).get("executable") for line in messages.splitlines())
    return str(next(path for path in paths if path))


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def our_rate(program: str, game: str, seconds: float) -> float:
    """Events a second, from the first run that lasts long enough."""
    games = 10
    while True:
        flags = ["--games", str(games), "--seed", "1", "--threads", "1", "--json"]
        before = children_seconds()
        summary = subprocess.check_output([program, "sim", *game.split(), *flags])
        spent = children_seconds() - before
        if spent >= seconds / 2:
            return float(json.loads(summary)["events"]) / spent
        games = int(games * min(100, seconds / max(spent, 1e-3)))


def their_rate(name: str, seconds: float) -> float:
    game = pyspiel.load_game(name)
    seats = range(game.num_players())
    bots = [pyspiel.make_uniform_random_bot(seat, seat + 1) for seat in seats]
    games = events = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, games)
        games += 1
        events += state.move_number()
    return events / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="the games to time (default: all)")
    parser.add_argument("--rounds", type=int, default=5, help="the median counts")
    parser.add_argument("--seconds", type=float, default=0.5, help="for each run")
    args = parser.parse_args()
    program = build()

    print("| random play, million events/s | Philos | OpenSpiel's game | | ratio |")
    print("|---|--:|---|--:|--:|")
    for ours, theirs in PAIRS:
        if args.games and ours.split()[0] not in args.games:
            continue
        rates = [
            (
                our_rate(program, ours, args.seconds),
                their_rate(theirs, args.seconds) if theirs else 0.0,
            )
            for _ in range(args.rounds)
        ]
        own, other = (statistics.median(side) / 1e6 for side in zip(*rates))
        name = "universal_poker" if theirs == THEIR_HOLDEM else theirs
        rival = f"`{name}` | {other:.3f} | {own / other:.1f}" if theirs else "| |"
        print(f"| {ours.split()[0]} | {own:.1f} | {rival} |", flush=True)


if __name__ == "__main__":
    main()
