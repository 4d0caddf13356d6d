"""The part of the evaluation that depends only on the pawns and the kings, and so is cached."""

from functools import lru_cache

import chess

from nim_tui.games.chess.engine.geometry import ALL, BIT, FILES, pawn_reach
from nim_tui.games.chess.engine.terms import terms

_ISOLATED, _DOUBLED, _BACKWARD = terms("weak pawns")
_PASSED, _SUPPORTED, _ABREAST = terms("passed"), terms("supported"), terms("abreast")
_ESCORT, _CHASE = terms("own king to passer"), terms("enemy king to passer")
_SHELTER, _STORM = terms("shelter"), terms("storm")

_NEIGHBOURS = [sum(FILES[f] for f in (file - 1, file + 1) if 0 <= f < 8) for file in range(8)]
_AHEAD = [ALL << 8 * (square // 8 + 1) & ALL for square in range(64)]
_KING_FILES = [FILES[first : first + 3] for first in (0, 0, 1, 2, 3, 4, 5, 5)]
_FRONTS = (
    [sum(_KING_FILES[king & 7]) & (BIT[king & 56] - 1) for king in range(64)],
    [sum(_KING_FILES[king & 7]) & _AHEAD[king] for king in range(64)],
)
_CACHED = 20_000


@lru_cache(maxsize=_CACHED)
def structure(white: int, black: int, white_king: int, black_king: int) -> tuple[int, ...]:
    """White's lead, then for White and for Black the squares that pawns attack and the passers."""
    score, white_reach, black_reach, white_passers, black_passers = _formation(white, black)
    front = _FRONTS[True][white_king]
    score += _shelter(white & front, black & front, white_king, True)
    front = _FRONTS[False][black_king]
    score -= _shelter(black & front, white & front, black_king, False)
    if white_passers:
        score += _races(white_passers, white_king, black_king, 0)
    if black_passers:
        score -= _races(black_passers, black_king, white_king, 56)
    return score, white_reach, black_reach, white_passers, black_passers


@lru_cache(maxsize=_CACHED)
def _formation(white: int, black: int) -> tuple[int, ...]:
    flip = chess.flip_vertical
    white_score, white_passers = _chains(white, black)
    black_score, black_passers = _chains(flip(black), flip(white))
    reaches = pawn_reach(white, True), pawn_reach(black, False)
    return white_score - black_score, *reaches, white_passers, flip(black_passers)


def _chains(own: int, enemy: int) -> tuple[int, int]:
    """The score and the passed pawns of the side that moves up the board."""
    score = passers = 0
    supported, barred = pawn_reach(own, True), pawn_reach(enemy, False) >> 8
    left = own
    while left:
        square = left.bit_length() - 1
        bit, file, rank, ahead = BIT[square], square & 7, square >> 3, _AHEAD[square]
        left ^= bit
        neighbours = own & _NEIGHBOURS[file]
        if not neighbours:
            score += _ISOLATED
        elif bit & supported:
            score += _SUPPORTED[rank]
        elif neighbours & (bit << 1 | bit >> 1):
            score += _ABREAST[rank]
        elif bit & barred and neighbours & ahead == neighbours:
            score += _BACKWARD
        if own & ahead & FILES[file]:
            score += _DOUBLED
        elif not enemy & ahead & (FILES[file] | _NEIGHBOURS[file]):
            score += _PASSED[rank]
            passers |= bit
    return score, passers


@lru_cache(maxsize=_CACHED)
def _shelter(own: int, enemy: int, king: int, white: bool) -> int:
    """A king's score from how far off each side's nearest pawn is, on the three files before it."""
    score, rank = 0, king >> 3
    for file in _KING_FILES[king & 7]:
        for pawns, table in ((own, _SHELTER), (enemy, _STORM)):
            if pawns := pawns & file:
                nearest = (pawns & -pawns if white else pawns).bit_length() - 1
                score += table[abs((nearest >> 3) - rank)]
            else:
                score += table[0]
    return score


def _races(passers: int, king: int, enemy_king: int, flip: int) -> int:
    score = 0
    for square in chess.scan_forward(passers):
        advance, stop = ((square ^ flip) >> 3) - 2, ((square ^ flip) + 8) ^ flip
        if advance > 0:
            score += advance * _ESCORT[chess.square_distance(king, stop)]
            score += advance * _CHASE[chess.square_distance(enemy_king, stop)]
    return score
