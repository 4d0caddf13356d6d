"""The rules on packed numbers, where sowing a whole handful is one addition.

A ring is one player's 16 pits, a byte each, clockwise: the inner row is pits 0 to 7 and the
outer row 8 to 15. Both rings look alike from their owners' chairs, so pit `n` faces pit `7 - n`.
"""

from itertools import product
from typing import Any

State = tuple[int, int, int]
"""The ring of the player to move, the other ring, and that player's number."""

PITS = 16
STONES = 64
WIN = 20_000
TURN = 450
"""The worth of having the move, so that the estimate does not swing with whose turn it is."""

INNER = (1 << 64) - 1
OUTER_PAIRS = 0xFEFEFEFEFEFEFEFE << 64
"""A mask that leaves a ring non-zero if an outer pit holds two stones or more."""

# Adding these carries into the top bit of each pit that holds enough stones, which masks pick out.
_ONES = 0x0101010101010101
_TWO_OUTSIDE = 0x7E * _ONES << 64
_OUTER_CARRIES = 0x80 * _ONES << 64
_ONE_INSIDE_TWO_OUTSIDE = _TWO_OUTSIDE | 0x7F * _ONES
_ALL_CARRIES = _OUTER_CARRIES | 0x80 * _ONES

# What sowing a pit does: the change to the ring, the last pit's bit offset, the offset of the pit
# that faces it (-1 in the outer row), and the last pit's own laps by the size of the handful.
_Lap = tuple[int, int, int, list[Any]]


def sowing_of(pit: int, clockwise: bool) -> int:
    """A move as the search knows it."""
    return 2 * pit if clockwise else 2 * pit + 1


def pit_and_step(move: int) -> tuple[int, int]:
    return move // 2, -1 if move % 2 else 1


def _tabulate_laps() -> list[list[_Lap]]:
    laps: list[list[_Lap]] = [[] for _ in range(2 * PITS)]
    for move, by_hand in enumerate(laps):
        pit, step = pit_and_step(move)
        change, last = 0, pit
        for _ in range(STONES + 1):
            facing = 8 * (7 - last) if last < 8 else -1
            by_hand.append((change, 8 * last, facing, laps[sowing_of(last, step > 0)]))
            last = (last + step) % PITS
            change += (1 << 8 * last) - (1 << 8 * pit)
    return laps


def _tabulate_moves() -> dict[int, tuple[int, ...]]:
    table = {}
    for playable in product((False, True), repeat=8):
        pits = [pit for pit in range(8, PITS) if playable[pit - 8]]
        carries = sum(0x80 << 8 * pit for pit in pits)
        table[carries] = tuple(sowing_of(pit, way) for pit in pits for way in (True, False))
    return table


_LAPS_FROM = _tabulate_laps()
_MOVES = _tabulate_moves()


def moves(state: State) -> tuple[int, ...]:
    return _MOVES[state[0] + _TWO_OUTSIDE & _OUTER_CARRIES]


def play(state: State, move: int) -> State:
    """The state after a legal move in a game that is not over.

    The sowing always ends. A pit that is never lifted gains a stone on every circuit, so within 64
    circuits each inner pit is lifted, and by then the opponent's inner row has been captured.
    """
    mine, theirs, player = state
    laps = _LAPS_FROM[move]
    hand = mine >> (move >> 1 << 3) & 255
    while True:
        change, last, facing, laps = laps[hand]
        mine += change
        hand = mine >> last & 255
        if hand == 1:
            break
        if facing >= 0 and (taken := theirs >> facing & 255):
            theirs -= taken << facing
            mine += taken << last
            if not theirs & INNER:
                break
            hand += taken
    return theirs, mine, 3 - player


def final(state: State) -> int | None:
    """WIN or -WIN for the player to move, or None. If both are beaten, whoever moved wins."""
    mine, theirs, _ = state
    if not (mine & INNER and mine & OUTER_PAIRS):
        return -WIN
    if not (theirs & OUTER_PAIRS and theirs & INNER):
        return WIN
    return None


def estimate(state: State) -> int:
    """The lead of the player to move, in hundredths of a stone. The weights come from self-play.

    Inner stones can be captured, and the opponent's are next, so those count for nothing; what
    keeps a side alive is occupied inner pits and playable outer ones. Modulo 255 adds up bytes.
    """
    mine, theirs, _ = state
    return (
        100 * ((mine >> 64) % 255 - (theirs >> 64) % 255)
        + 60 * ((mine & INNER) % 255)
        + 260 * (mine + _TWO_OUTSIDE & _OUTER_CARRIES).bit_count()
        - 190 * (theirs + _ONE_INSIDE_TWO_OUTSIDE & _ALL_CARRIES).bit_count()
        + TURN
    )
