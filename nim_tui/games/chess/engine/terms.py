"""The evaluation's weights in the form that the search adds up.

A term packs its middlegame and endgame values into one integer, so one addition serves both.
"""

import chess

from nim_tui.games.chess.engine.weights import WEIGHTS

PHASE = (0, 0, 1, 1, 2, 4, 0)
"""What each kind of piece adds to the game's phase. A full board adds up to `OPENING`."""
OPENING = 24


def terms(name: str) -> list[int]:
    middlegame, endgame = WEIGHTS[name]
    return [early + (late << 16) for early, late in zip(middlegame, endgame, strict=True)]


def blend(packed: int, phase: int) -> int:
    """Centipawns, sliding from the middlegame value to the endgame's as pieces leave."""
    late = (packed + 0x8000) >> 16
    early = packed - (late << 16)
    return early if phase >= OPENING else late + (early - late) * phase // OPENING


def _placement() -> list[list[int]]:
    """White's score by piece and square. Weights cover files a to d, from the owner's rank 1."""
    table = [[0] * 64 for _ in range(15)]
    for kind, worth in zip(chess.PIECE_TYPES, terms("material"), strict=True):
        half = terms(f"{chess.piece_name(kind)} squares")
        white = [worth + half[rank * 4 + min(f, 7 - f)] for rank in range(8) for f in range(8)]
        table[kind + 8] = white
        table[kind] = [-white[square ^ 56] for square in range(64)]
    return table


PLACEMENT = _placement()
