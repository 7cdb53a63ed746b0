"""The bot's error rate in backgammon, as GNU Backgammon judges it.

The opponent is gnubg at 0 plies. `--bot gnubg` puts that in the bot's place too, for comparison.
Games are for money. With `--length` they are matches, and only the cube is judged.
With `--compare`, a second bot is judged in the same positions, which shows a small difference.
The script starts gnubg (env GNUBG), and runs again inside its Python.
"""

import argparse
import json
import math
import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from common import Json, Philos, mean_and_error, parser

try:
    import gnubg
except ImportError:
    gnubg = None

# The opponent's checkers and the mover's, each on their own points 1 to 24 and the bar.
Board = tuple[tuple[int, ...], tuple[int, ...]]

RATINGS = ["Awful!", "Beginner", "Casual player", "Intermediate"]
RATINGS += ["Advanced", "Expert", "World class", "Supernatural"]
# What gnubg calls a very bad move.
BLUNDER = 0.16
# The last words of a run inside gnubg that did not fail.
FINISHED = "finished"


@dataclass
class Game:
    """A money game or a match: the points that the bot won, and its losses in equity."""

    points: int = 0
    rounds: int = 0
    plays: list[float] = field(default_factory=list)
    cubes: list[tuple[str, float]] = field(default_factory=list)


def after(board: Board, play: str) -> Board:
    """The board after a play in canonical text, with the opponent on roll."""
    other, own = map(list, board)
    for step in (
        play.replace("bar", "25").replace("off", "0").replace("pass", "").split()
    ):
        source, target = map(int, step.split("/"))
        own[source - 1] -= 1
        if target:
            own[target - 1] += 1
            other[24] += other[24 - target]
            other[24 - target] = 0
    return tuple(own), tuple(other)


def context(plies: int, cubeful: bool) -> Json:
    return {
        "cubeful": int(cubeful),
        "plies": plies,
        "deterministic": 1,
        "prune": 1,
        "noise": 0.0,
    }


def money() -> Json:
    """A money game in which player 0 is on roll."""
    cube: Json = gnubg.cubeinfo(1, -1, 0, 0, (0, 0), 0, 0)
    return cube | {"jacoby": 0, "beavers": 0}


def stakes(view: Json, length: int) -> Json:
    """The cube and the score of a view in which its player on roll may double."""
    player, cube = view["player"], view["cube"]
    owner = -1 if cube["owner"] is None else player
    score = tuple(view["tally"]["totals"]) if length else (0, 0)
    info: Json = gnubg.cubeinfo(cube["value"], owner, player, length, score, 0, 0)
    return info | {"jacoby": 0, "beavers": 0}


def best_play(view: Json, plies: int) -> str:
    board, dice = (
        gnubg.positionfromid(view["position"]),
        map(int, view["phase"]["play"].split()),
    )
    points = gnubg.findbestmove(
        board, money(), context(plies, cubeful=False), tuple(dice)
    )
    steps = zip(points[::2], points[1::2], strict=True)
    return " ".join(
        f"{source}/{max(target, 0)}" for source, target in steps if source > 0
    )


def play_loss(view: Json, chosen: str, plies: int) -> float:
    """The cubeless equity that a play gives away."""
    board, how = gnubg.positionfromid(view["position"]), context(plies, cubeful=False)
    best, played = after(board, best_play(view, plies)), after(board, chosen)
    if best == played:
        return 0.0
    loss: float = (
        gnubg.evaluate(played, money(), how)[5] - gnubg.evaluate(best, money(), how)[5]
    )
    return max(loss, 0.0)


def play_gain(view: Json, chosen: str, other: str, plies: int) -> float:
    """The cubeless equity by which one play is better than another."""
    board, how = gnubg.positionfromid(view["position"]), context(plies, cubeful=False)
    boards = [after(board, play) for play in (chosen, other)]
    if boards[0] == boards[1]:
        return 0.0
    equities: list[float] = [gnubg.evaluate(it, money(), how)[5] for it in boards]
    return equities[1] - equities[0]


def cube_equities(
    view: Json, moves: list[str], length: int, plies: int
) -> dict[str, float]:
    """The equity of each cube action for the player who must choose, with the cube at 1."""
    cube = stakes(view, length)
    board = gnubg.positionfromid(view["position"])
    _, hold, take, drop, *_ = gnubg.cfevaluate(
        board, cube, context(plies, cubeful=True)
    )
    if "double" in moves:
        return {"roll": hold, "double": min(take, drop)}
    return {"take": -take, "drop": -drop}


def play_game(
    philos: Philos, other: Philos | None, seed: int, args: argparse.Namespace
) -> Game:
    game, seat = Game(), seed % 2
    rules = f"length={args.length} cube={'on' if args.cube else 'off'}"
    philos.start("backgammon", rules, seed)
    while not philos.over:
        view, moves, position = (
            philos.state[key] for key in ("view", "moves", "position")
        )
        if len(moves) == 1:
            philos.play(moves[0])
            continue
        is_cube, is_judged = (
            "double" in moves or "take" in moves,
            philos.state["turn"] == seat,
        )
        if is_judged and args.bot != "gnubg":
            chosen = philos.let_bot_move()
        elif is_cube:
            quick = cube_equities(view, moves, args.length, 0)
            philos.play(chosen := max(quick, key=quick.__getitem__))
        else:
            philos.play(chosen := best_play(view, 0))
        if not is_judged or (args.length and not is_cube):
            continue
        if other:
            other.start("backgammon", rules, seed, position)
            game.plays.append(
                -play_gain(view, chosen, other.let_bot_move(), args.plies)
            )
            continue
        if is_cube:
            deep = cube_equities(view, moves, args.length, args.plies)
            loss = max(deep.values()) - deep[chosen]
            game.cubes.append((chosen, loss))
        else:
            loss = play_loss(view, chosen, args.plies)
            game.plays.append(loss)
        if loss >= args.show:
            print(f"{position}  {chosen}  loses {loss:.3f}")
    game.points = philos.state["scores"][seat] - philos.state["scores"][1 - seat]
    game.rounds = philos.state["view"]["tally"]["rounds"]
    return game


def ratio(samples: list[tuple[float, int]]) -> tuple[float, float]:
    """The loss for each thing counted and its standard error, from each game's loss and count."""
    total = sum(count for _, count in samples)
    rate = sum(loss for loss, _ in samples) / total
    _, error = mean_and_error([loss - rate * count for loss, count in samples])
    return rate, error * len(samples) / total


def measure(args: argparse.Namespace) -> None:
    philos, other = Philos(args.bot), Philos(args.compare) if args.compare else None
    games = [
        play_game(philos, other, args.seed + number, args)
        for number in range(args.games)
    ]
    speed = philos.close()
    if philos.decisions:
        print(speed)
    rounds = sum(game.rounds for game in games)
    for action in ("roll", "double", "take", "drop") if args.cube else ():
        losses = [
            loss for game in games for chosen, loss in game.cubes if chosen == action
        ]
        print(
            f"{action}: {len(losses)} times, {sum(loss > 0 for loss in losses)} wrong,"
            f" {sum(loss >= BLUNDER for loss in losses)} very bad,"
            f" {1000 * sum(losses) / rounds:.0f} millipoints a game"
        )
    if args.cube:
        rate, error = ratio(
            [(sum(loss for _, loss in game.cubes), game.rounds) for game in games]
        )
        print(
            f"the cube: {1000 * rate:.1f} ± {1000 * error:.1f} millipoints a game, in {rounds}"
        )
    points, error = mean_and_error([game.points for game in games])
    wins = sum(game.points > 0 for game in games)
    print(
        f"against gnubg at 0 plies: won {wins} of {len(games)}, {points:+.2f} ± {error:.2f} a game"
    )
    if args.length:
        return
    losses = [loss for game in games for loss in game.plays]
    rate, error = ratio([(sum(game.plays), len(game.plays)) for game in games])
    if other:
        print(
            f"{args.bot} gains {-1000 * rate:.2f} ± {1000 * error:.2f} millipoints a play on"
            f" {args.compare} ({other.close()}); they differ in"
            f" {sum(loss != 0 for loss in losses)} of {len(losses)}, judged at {args.plies} plies"
        )
        return
    print(
        f"very bad plays: {sum(loss >= BLUNDER for loss in losses) / len(losses):.1%}"
    )
    print(
        f"backgammon {args.bot}: {1000 * rate:.1f} ± {1000 * error:.1f} millipoints a play"
        f" ({RATINGS[gnubg.errorrating(rate)]}), {len(losses)} plays judged at {args.plies} plies"
    )


def main() -> None:
    if gnubg:
        measure(argparse.Namespace(**json.loads(os.environ["SPARRING_ARGS"])))
        print(FINISHED, end="", flush=True)
        return
    flags = parser(__doc__, games=100)
    flags.add_argument(
        "--plies", type=int, default=2, help="the judge's depth (default: 2)"
    )
    flags.add_argument(
        "--cube", action="store_true", help="play with the cube, and judge that too"
    )
    flags.add_argument(
        "--show", type=float, default=math.inf, help="print losses of so much equity"
    )
    flags.add_argument(
        "--length", type=int, default=0, help="play matches to so many points"
    )
    flags.add_argument(
        "--compare", metavar="BOT", help="judge the plays against this bot's"
    )
    args = flags.parse_args()
    if args.compare and (args.cube or args.length):
        flags.error("--compare judges only plays for money, so not --cube or --length")
    if args.games < 1:
        flags.error("--games must be at least 1")
    script = Path(__file__).resolve()
    passed = {
        "SPARRING_ARGS": json.dumps(vars(args)),
        "PYTHONPATH": str(script.parent),
    }
    output = subprocess.run(
        [
            os.environ.get("GNUBG", "gnubg"),
            "--tty",
            "--quiet",
            "--no-rc",
            "--python",
            script,
        ],
        env=os.environ | passed | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    # Its banner comes first, and its status does not tell whether the script failed.
    print(output.rpartition("\n\n")[2].removesuffix(FINISHED), end="")
    sys.exit(not output.endswith(FINISHED))


if __name__ == "__main__":
    main()
