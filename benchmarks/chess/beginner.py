"""A simulated beginner against easy, which should lose most of its games.

The beginner does not search. It mates in one, takes what it can, avoids putting a piece where it
can be taken, and never notices a threat to any other piece.
"""

from random import Random

import chess

from benchmarks.chess.arena import GAME, BuiltIn, Player, arguments, contest

WORTH = {None: 0, chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


def appeal(board, move):
    gain = WORTH[board.piece_type_at(move.to_square)] + WORTH[move.promotion]
    after = board.copy(stack=False)
    after.push(move)
    if not any(after.legal_moves):
        return 100 if after.is_check() else -100
    if after.is_attacked_by(after.turn, move.to_square):
        gain -= WORTH.get(after.piece_type_at(move.to_square), 0)
    return gain


class Beginner(Player):
    def choose(self, playthrough, number):
        board = playthrough.position.board()
        moves = list(board.legal_moves)
        Random(f"{number} {playthrough.ply}").shuffle(moves)
        return max(moves, key=lambda move: appeal(board, move)).uci()


def main():
    args = arguments(__doc__, games=100).parse_args()
    contest(Beginner("a beginner"), BuiltIn("easy", GAME.handicaps["easy"]), args.games, args.pgn)


if __name__ == "__main__":
    main()
