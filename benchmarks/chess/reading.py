"""How long a 49 MB PGN file takes to open, beside python-chess skipping from game to game.

python -m benchmarks.chess.reading
"""

import tempfile
import time
from pathlib import Path
from random import Random

import chess
import chess.pgn

from nim_tui.game import Transcript
from nim_tui.games.chess import Chess

SIZE = 49 * 2**20
ROUNDS = 5


def random_game(seed: int) -> str:
    board, rng = chess.Board(), Random(seed)
    while board.ply() < 100 and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    moves = tuple(move.uci() for move in board.move_stack)
    return Chess.write_file(Transcript({}, moves, ("White, A", "Black, B"), caption="Open, 2024"))


def ours(path: Path) -> int:
    games = Chess.read_file(str(path))
    assert games[-1].moves
    return len(games)


def theirs(path: Path) -> int:
    with path.open() as file:
        return sum(iter(lambda: chess.pgn.skip_game(file), False))


def main() -> None:
    text = "".join(map(random_game, range(50)))
    best = {ours: float("inf"), theirs: float("inf")}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games.pgn"
        path.write_text(text * (SIZE // len(text)))
        counts = set()
        for _ in range(ROUNDS):
            for count_games in best:
                started = time.perf_counter()
                counts.add(count_games(path))
                best[count_games] = min(best[count_games], time.perf_counter() - started)
    (games,) = counts
    print(f"{games:,} games in {best[ours]:.2f} s; python-chess {best[theirs]:.2f} s")
    print(f"Ratio: {best[ours] / best[theirs]:.2f}")


if __name__ == "__main__":
    main()
