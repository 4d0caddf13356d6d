"""The expert against Stockfish held to a rating, at equal time. The target is 50% against 1700."""

import chess.engine

from benchmarks.chess.arena import Outside, arguments, contest, expert
from nim_tui.games.chess.program import find_program


def main():
    parser = arguments(__doc__, games=100)
    parser.add_argument("--elo", type=int, default=1700)
    parser.add_argument("--engine", default="stockfish")
    args = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(find_program(args.engine)) as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": args.elo, "Threads": 1})
        rival = Outside(f"{engine.id['name']} at {args.elo}", engine, args.seconds)
        contest(expert(args.seconds), rival, args.games, args.pgn)


if __name__ == "__main__":
    main()
