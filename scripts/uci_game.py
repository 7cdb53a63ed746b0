"""Have python-chess play whole games against a UCI engine, in chess and in Chess960.

It fails on an illegal move, on an answer that does not come, and if the engine does not beat
random moves. It needs `pip install chess`.
"""

import argparse
import asyncio
import random
import sys

import chess
import chess.engine

# Seconds to wait for any one answer.
PATIENCE = 20

# The engine is given each of these in turn.
LIMITS = [
    chess.engine.Limit(depth=4),
    chess.engine.Limit(nodes=20_000),
    chess.engine.Limit(time=0.02),
    chess.engine.Limit(
        white_clock=0.6, black_clock=0.6, white_inc=0.01, black_inc=0.01
    ),
]

# Each game's name, its start, and the engine's side. In the last two, the
# opponent castles at once, so the engine must read that move.
GAMES = [
    ("chess", chess.Board(), chess.WHITE),
    ("Chess960", chess.Board.from_chess960_pos(700), chess.WHITE),
    (
        "chess, castling",
        chess.Board("r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq -"),
        chess.BLACK,
    ),
    ("Chess960, castling", chess.Board.from_chess960_pos(3), chess.BLACK),
]


class Failure(Exception):
    """What the engine did wrong."""


async def play(
    engine: chess.engine.UciProtocol, board: chess.Board, side: chess.Color
) -> None:
    """Play on `board` until the game is over."""
    choose = random.Random(1).choice
    while not board.is_game_over():
        move: chess.Move | None
        if board.turn == side:
            limit = LIMITS[board.fullmove_number % len(LIMITS)]
            move = (await asyncio.wait_for(engine.play(board, limit), PATIENCE)).move
        else:
            move = choose(
                list(board.generate_castling_moves()) or list(board.legal_moves)
            )
        if move is None or not board.is_legal(move):
            raise Failure(f"it answers {move}")
        board.push(move)
    if not board.is_checkmate() or board.turn == side:
        raise Failure(f"it does not win: {board.result()}")


async def run(program: str) -> None:
    """Play every game, and end the program with a message at the first fault."""
    place = "at the start"
    transport, engine = await chess.engine.UciProtocol.popen(program)
    try:
        await asyncio.wait_for(engine.initialize(), PATIENCE)
        for name, board, side in GAMES:
            try:
                await play(engine, board, side)
            finally:
                place = f"{name}, at {board.fen()}"
            print(f"{name}: {board.result()} after {board.ply()} plies")
        await asyncio.wait_for(engine.quit(), PATIENCE)
    except (TimeoutError, Failure, chess.engine.EngineError) as error:
        raise Failure(f"{place}: {str(error) or 'no answer comes'}") from error
    finally:
        transport.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="such as target/debug/examples/uci")
    try:
        asyncio.run(run(parser.parse_args().engine))
    except (Failure, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
