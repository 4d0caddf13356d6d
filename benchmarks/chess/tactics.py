"""How many positions of Win at Chess the expert solves. The target is 88 of the first 100."""

import argparse
import os
import sys
import time
from pathlib import Path

import chess

from nim_tui.game import Limits
from nim_tui.games.chess import Chess
from nim_tui.games.chess.position import ChessPosition


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.5)
    args = parser.parse_args()
    folder = os.environ.get("NIM_TUI_TEST_DATA")
    if not folder:
        sys.exit("Set NIM_TUI_TEST_DATA to a folder that holds win-at-chess.epd.")
    lines = (Path(folder) / "win-at-chess.epd").read_text().splitlines()[: args.count]
    game, missed, nodes, started = Chess({}), [], 0, time.perf_counter()
    for line in lines:
        board, notes = chess.Board.from_epd(line)
        analysis = game.analyse(ChessPosition(board.fen()), Limits(seconds=args.seconds))
        nodes += analysis.nodes
        if chess.Move.from_uci(analysis.best) not in notes["bm"]:
            missed.append(notes["id"])
    speed = nodes / (time.perf_counter() - started)
    print(f"solved {len(lines) - len(missed)} of {len(lines)}, at {speed:,.0f} nodes a second")
    print("missed:", *missed)


if __name__ == "__main__":
    main()
