"""The expert against sunfish, at equal time. The target is 85%.

Sunfish needs another version of python-chess, so install it apart: `uv tool install sunfish`.
"""

import chess.engine

from benchmarks.chess.arena import Outside, arguments, contest, expert
from nim_tui.games.chess.program import find_program


def main():
    parser = arguments(__doc__, games=40)
    parser.add_argument("--engine", default="sunfish-uci")
    args = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(find_program(args.engine)) as engine:
        rival = Outside(engine.id["name"], engine, args.seconds)
        contest(expert(args.seconds), rival, args.games, args.pgn)


if __name__ == "__main__":
    main()
