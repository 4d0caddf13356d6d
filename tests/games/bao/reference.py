"""Bao written plainly on the grid, sharing no code with the game, and positions to try it on."""

from random import Random

from hypothesis import strategies as st

from nim_tui.games.bao import Bao
from nim_tui.games.bao.position import BaoPosition

GAME = Bao({})
OUTER, INNER = {1: 3, 2: 0}, {1: 2, 2: 1}


def legal(rows, player):
    return [f"{c + 1}{way}" for c in range(8) if rows[OUTER[player]][c] > 1 for way in "12"]


def sow(rows, player, move):
    grid = [list(row) for row in rows]
    top = 2 if player == 1 else 0
    loop = [(top, c) for c in range(8)] + [(top + 1, c) for c in reversed(range(8))]
    if move[1] == "2":
        loop.reverse()
    following = dict(zip(loop, loop[1:] + loop[:1], strict=True))
    theirs = grid[INNER[3 - player]]
    r, c = OUTER[player], int(move[0]) - 1
    while any(theirs):
        hand, grid[r][c] = grid[r][c], 0
        for _ in range(hand):
            r, c = following[r, c]
            grid[r][c] += 1
        if grid[r][c] == 1:
            break
        if r == INNER[player]:
            grid[r][c], theirs[c] = grid[r][c] + theirs[c], 0
    return tuple(map(tuple, grid))


def winner(rows, player):
    """With `player` to move."""
    beaten = [side for side in (1, 2) if not any(rows[INNER[side]]) or not legal(rows, side)]
    if not beaten:
        return None
    return 3 - (player if player in beaten else beaten[0])


def forced(rows, player, plies, seen=()):
    """The least and the most that `player` can be shown to get: -1 loss, 0 draw, 1 win."""
    if won := winner(rows, player):
        return (1, 1) if won == player else (-1, -1)
    if seen.count((rows, player)) >= 2:
        return 0, 0
    if not plies:
        return -1, 1
    seen = (*seen, (rows, player))
    replies = [
        forced(sow(rows, player, move), 3 - player, plies - 1, seen) for move in legal(rows, player)
    ]
    return max(-most for _, most in replies), max(-least for least, _ in replies)


def after(moves, position=GAME.start):
    for move in moves.split():
        position = GAME.play(position, move)
    return position


def board(text, to_move=1):
    return BaoPosition(tuple(tuple(map(int, row)) for row in text.split()), to_move)


def random_game(seed):
    """Every position of a game, but for the last."""
    rng, positions = Random(seed), [GAME.start]
    while moves := GAME.moves(positions[-1]):
        positions.append(GAME.play(positions[-1], rng.choice(moves)))
    return positions[:-1]


def scatter(seed, stones):
    """An unfinished position, which play from the start may never reach."""
    rng = Random(seed)
    while True:
        grid = [[0] * 8 for _ in range(4)]
        pits = [(rng.randrange(4), rng.randrange(8)) for _ in range(rng.randint(4, 40))]
        for row, column in rng.choices(pits, k=stones):
            grid[row][column] += 1
        if winner(grid, 1) is None:
            return BaoPosition(tuple(map(tuple, grid)), rng.choice((1, 2)))


full_boards = st.builds(scatter, st.integers(0, 10**6), st.just(64))
sparse_boards = st.builds(scatter, st.integers(0, 10**6), st.integers(8, 24))
