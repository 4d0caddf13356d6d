"""Fit the evaluation's weights to positions from the engine's own games.

    python -m benchmarks.chess.fit collect FILE [--seconds 300] [--seed 0]
    uv run --with numpy python -m benchmarks.chess.fit fit FILE

`collect` appends quiet positions from noisy self-play, each with Stockfish's static score.
`fit` rewrites `weights.py` by regression, held near the formulas in `prior`.
"""

import argparse
import importlib
import time
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen

import chess

from nim_tui.game import Limits
from nim_tui.games.chess import Chess
from nim_tui.games.chess.engine import weights
from nim_tui.games.chess.program import find_program

SCALE = 220
"""Centipawns for each unit of the logistic curve that turns a score into an expected result."""
UNIT = 0.9
"""Our centipawns for each of Stockfish 15.1's, which puts a knight near 330."""
FIELD = 16
"""Bits for the count of one weight, when all the counts are read from a single integer."""


def prior():
    """By name: middlegame and endgame values from simple formulas."""

    def squares(early, late):
        cells = [(file, rank) for rank in range(8) for file in range(4)]
        return tuple(
            [formula(file, rank, file + min(rank, 7 - rank) - 3) for file, rank in cells]
            for formula in (early, late)
        )

    def slope(size, middle, early, late):
        return tuple([step * (n - middle) for n in range(size)] for step in (early, late))

    def by_rank(early, late):
        return tuple([top * min(rank, 6) ** 3 // 216 for rank in range(8)] for top in (early, late))

    return {
        "material": ([85, 330, 340, 460, 980, 0], [110, 310, 330, 560, 1000, 0]),
        "pawn squares": squares(lambda f, r, c: f * min(r, 3) * 2, lambda f, r, c: 3 * r),
        "knight squares": squares(lambda f, r, c: 8 * c, lambda f, r, c: 6 * c),
        "bishop squares": squares(lambda f, r, c: 2 * c - 12 * (r == 0), lambda f, r, c: 3 * c),
        "rook squares": squares(lambda f, r, c: 3 * f + 15 * (r == 6), lambda f, r, c: 2 * r),
        "queen squares": squares(lambda f, r, c: 0, lambda f, r, c: 5 * c),
        "king squares": squares(lambda f, r, c: 30 * (f < 3) - 20 * r, lambda f, r, c: 10 * c),
        "knight mobility": slope(9, 4, 5, 5),
        "bishop mobility": slope(14, 6, 4, 4),
        "rook mobility": slope(15, 6, 2, 4),
        "queen mobility": slope(28, 12, 1, 2),
        "pieces": ([15, 25, 30, 12], [10, 45, 5, 5]),
        "threats": ([40, 30, 20, 5], [30, 20, 15, 20]),
        "king threats": ([30, 20, 30, 12], [5, 10, 10, 0]),
        "siege": ([3, 10, 20, 30, 0, 10, 35, 80, 130], [0] * 9),
        "weak pawns": ([-10, -10, -8], [-12, -20, -8]),
        "passed": by_rank(60, 110),
        "free passer": by_rank(10, 50),
        "supported": by_rank(60, 50),
        "abreast": by_rank(60, 60),
        "own king to passer": slope(8, 3, 0, -4),
        "enemy king to passer": slope(8, 3, 0, 8),
        "shelter": ([-20, 12, 4, -5, -10, -10, -10, -10], [0] * 8),
        "storm": ([-5, 0, -20, -8, 0, 0, 0, 0], [0] * 8),
    }


def write_weights(table):
    lines = [
        '"""The evaluation\'s weights in centipawns, as `benchmarks.chess.fit` writes them.',
        "",
        "Each name has its middlegame values, then its endgame values.",
        '"""',
        "",
        "# fmt: off",
        "WEIGHTS: dict[str, tuple[list[int], list[int]]] = {",
    ]
    for name, phases in table.items():
        lines.append(f'    "{name}": (')
        for values in phases:
            cells = [f"{value:4}" for value in values]
            rows = [",".join(cells[at : at + 16]) for at in range(0, len(cells), 16)]
            lines.append("        [" + ",\n         ".join(rows) + "],")
        lines.append("    ),")
    Path(weights.__file__).write_text("\n".join([*lines, "}", "# fmt: on", ""]))


def collect(path, seconds, seed):
    game, rng, end = Chess({}), Random(seed), time.monotonic() + seconds
    analyses = Popen(find_program("stockfish"), stdin=PIPE, stdout=PIPE, text=True, bufsize=1)
    with analyses, path.open("a") as out:
        while time.monotonic() < end:
            position, noise = game.start, rng.choice([15, 30, 60])
            while not position.outcome() and position.move_number < 110:
                if rng.random() < (0.5 if position.move_number < 4 else 0.02):
                    position = position.after(rng.choice(game.moves(position)))
                    continue
                limits = Limits(depth=1, noise=noise, seed=rng.getrandbits(32))
                analysis = game.analyse(position, limits)
                if analysis.estimate is None or abs(analysis.estimate) > 1000:
                    break
                if is_quiet(position.board(), chess.Move.from_uci(analysis.best)):
                    print(position.fen, static_score(analyses, position), sep=";", file=out)
                position = position.after(analysis.best)


def is_quiet(board, best):
    return not (board.is_check() or board.is_capture(best) or best.promotion)


def static_score(analyses, position):
    analyses.stdin.write(f"position fen {position.fen}\neval\n")
    line = next(line for line in analyses.stdout if line.startswith("Final evaluation"))
    return round(float(line.split()[2]) * (100 if position.to_move == 1 else -100))


def counts(fens, size):
    """How often each weight enters each position's evaluation, and the middlegame's share.

    The evaluation is linear, so with weight n set to 2 ** (FIELD * n) its sum spells the counts.
    """
    import numpy as np

    units = (1 << FIELD * n for n in range(size))
    for name, (values, _) in prior().items():
        weights.WEIGHTS[name] = ([next(units) for _ in values], [0] * len(values))
    board, evaluation, terms = (
        importlib.import_module(f"{weights.__package__}.{name}")
        for name in ("board", "evaluation", "terms")
    )
    half = 1 << FIELD - 1
    offset = sum(half << FIELD * n for n in range(size))
    rows, shares = np.zeros((len(fens), size), np.float32), np.zeros(len(fens), np.float32)
    for number, fen in enumerate(fens):
        each = board.Board.of(chess.Board(fen))
        spelled = (evaluation.lead(each) + offset).to_bytes(size * FIELD // 8, "little")
        rows[number] = np.frombuffer(spelled, "<u2").astype(int) - half
        shares[number] = min(each.phase / terms.OPENING, 1)
    return np.hstack([rows * shares[:, None], rows * (1 - shares[:, None])])


def penalty(table, size):
    """Holds each weight near its formula, and its departure near those of its neighbours."""
    import numpy as np

    matrix, start = np.eye(size) * 1.5, 0
    for name, (values, _) in table.items():
        pairs = []
        if name == "material":
            matrix[range(start, start + 6), range(start, start + 6)] = 0.002
        elif name.endswith("squares"):
            pairs = [(n, n + 1) for n in range(32) if n % 4 < 3] + [(n, n + 4) for n in range(28)]
        elif name.endswith("mobility"):
            pairs = [(n, n + 1) for n in range(len(values) - 1)] * 4
        for one, other in pairs:
            both = [start + one, start + other]
            matrix[np.ix_(both, both)] += np.array([[1, -1], [-1, 1]]) * 4
        start += len(values)
    return np.kron(np.eye(2), matrix)


def fit(path):
    import numpy as np

    def expected(scores):
        return 1 / (1 + np.exp(-scores / SCALE))

    samples = dict(line.split(";") for line in path.read_text().splitlines())
    # Endings without pawns are judged by rules of their own.
    fens = [fen for fen in samples if {"p", "P"} <= set(fen.split()[0])]
    table = prior()
    start = np.array([v for phase in (0, 1) for each in table.values() for v in each[phase]], float)
    size = len(start) // 2
    rows, scores = counts(fens, size), np.array([int(samples[fen]) for fen in fens], float)
    wanted = expected(scores * UNIT)
    held = len(fens) // 10
    fitted, pull = start.copy(), penalty(table, size) / SCALE**2
    for _ in range(6):
        got = expected(rows @ fitted.astype(np.float32))
        print(f"error on held-out games: {np.sqrt(np.mean((got - wanted)[:held] ** 2)):.4f}")
        slopes = rows[held:] * (got * (1 - got) / SCALE)[held:, None].astype(np.float32)
        gradient = slopes.T @ (wanted - got)[held:].astype(np.float32) - pull @ (fitted - start)
        fitted += np.linalg.solve(slopes.T @ slopes + pull, gradient)
    early, late = (iter(map(round, half)) for half in np.split(fitted, 2))
    for name, (values, _) in table.items():
        table[name] = [next(early) for _ in values], [next(late) for _ in values]
    # Much of the worth of having the move lies in threats, which the search sees for itself.
    for values in table["pieces"]:
        values[0] //= 2
    write_weights(table)
    print(f"fitted {len(start)} weights to {len(fens) - held} positions")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("step", choices=["collect", "fit"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.step == "collect":
        collect(args.file, args.seconds, args.seed)
    else:
        fit(args.file)


if __name__ == "__main__":
    main()
