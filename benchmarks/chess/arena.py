"""What the chess matches share: openings, players and the score.

Each opening is played twice, with the colours swapped. Every game goes on until the rules end it.
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path

import chess
import chess.engine

from nim_tui.game import Limits, Transcript
from nim_tui.games.chess import Chess
from nim_tui.play.playthrough import Playthrough

GAME = Chess({})

OPENINGS = """
e4 e5 Nf3 Nc6 Bb5 a6    | d4 d5 c4 e6 Nc3 Nf6     | e4 c5 Nf3 d6 d4 cxd4    | d4 Nf6 c4 g6 Nc3 Bg7
e4 e6 d4 d5 Nc3 Bb4     | c4 e5 Nc3 Nf6 g3 d5     | e4 c6 d4 d5 e5 Bf5      | d4 Nf6 c4 e6 Nc3 Bb4
e4 e5 Nf3 Nc6 Bc4 Bc5   | Nf3 d5 g3 Nf6 Bg2 c6    | e4 d5 exd5 Qxd5 Nc3 Qa5 | d4 d5 c4 c6 Nf3 Nf6
e4 c5 Nc3 Nc6 g3 g6     | d4 f5 g3 Nf6 Bg2 e6     | e4 e5 Nf3 Nf6 Nxe5 d6   | c4 c5 Nf3 Nf6 Nc3 Nc6
e4 d6 d4 Nf6 Nc3 g6     | d4 d5 Bf4 Nf6 e3 c5     | e4 e5 Nf3 Nc6 d4 exd4   | d4 Nf6 c4 g6 Nc3 d5
e4 c5 c3 Nf6 e5 Nd5     | d4 d5 c4 dxc4 Nf3 Nf6   | e4 e6 d4 d5 e5 c5       | d4 Nf6 c4 e6 Nf3 b6
e4 e5 Nc3 Nf6 f4 d5     | d4 Nf6 c4 c5 d5 e6      | e4 Nf6 e5 Nd5 d4 d6     | d4 Nf6 c4 e6 g3 d5
e4 e5 Nf3 Nc6 Bb5 Nf6   | b3 e5 Bb2 Nc6 e3 Nf6    | e4 c5 Nf3 Nc6 Bb5 g6    | d4 Nf6 Bg5 e6 e4 h6
e4 c6 d4 d5 Nc3 dxe4    | f4 d5 Nf3 g6 e3 Bg7     | e4 e5 Nf3 Nc6 Nc3 Nf6   | c4 e6 Nc3 d5 d4 c5
e4 c5 Nf3 e6 d4 cxd4    | d4 d5 Nf3 Nf6 e3 e6     | e4 e6 d4 d5 Nd2 Nf6     | Nf3 Nf6 c4 b6 g3 Bb7
e4 e5 Bc4 Nf6 d3 c6     | d4 Nf6 c4 c5 d5 b5      | e4 g6 d4 Bg7 Nc3 d6     | c4 Nf6 Nc3 g6 e4 d6
e4 e5 Nf3 d6 d4 Nf6     | d4 Nf6 c4 e6 Nf3 Bb4    | e4 c6 d4 d5 exd5 cxd5   | g3 d5 Bg2 e5 d3 Nf6
e4 e5 f4 exf4 Nf3 d5    | d4 Nf6 Nf3 g6 Bf4 Bg7
""".strip().replace("\n", "|").split("|")  # fmt: skip


@dataclass
class Player:
    name: str
    seconds: float = 0
    moves: int = 0

    def move(self, playthrough, number):
        started = time.perf_counter()
        move = self.choose(playthrough, number)
        self.seconds += time.perf_counter() - started
        self.moves += 1
        return move


class BuiltIn(Player):
    def __init__(self, name, limits):
        super().__init__(name)
        self.limits = limits

    def choose(self, playthrough, number):
        return GAME.search(playthrough.position, replace(self.limits, seed=number)).best


class Outside(Player):
    def __init__(self, name, engine, seconds):
        super().__init__(name)
        self.engine, self.limit = engine, chess.engine.Limit(time=seconds)

    def choose(self, playthrough, number):
        board = chess.Board()
        for move in playthrough.moves:
            board.push_uci(move)
        return self.engine.play(board, self.limit, game=number).move.uci()


def arguments(description, games):
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each move")
    parser.add_argument("--pgn", type=Path, help="a file to add the games to")
    return parser


def expert(seconds):
    return BuiltIn("expert", Limits(seconds=seconds))


def contest(ours, theirs, games, pgn=None):
    """Play the match and print how `ours` did."""
    points = []
    for number in range(games):
        players = (theirs, ours) if number % 2 else (ours, theirs)
        playthrough = Playthrough(GAME, OPENINGS[number // 2 % len(OPENINGS)].split())
        while not playthrough.outcome:
            playthrough.play(players[playthrough.to_move() - 1].move(playthrough, number))
        winner = playthrough.outcome.winner
        points.append(0.5 if winner is None else float(players[winner - 1] is ours))
        if pgn:
            names = tuple(player.name for player in players)
            with pgn.open("a") as out:
                out.write(Chess.write_file(Transcript({}, tuple(playthrough.moves), names)))
    tally, share = Counter(points), sum(points) / games
    error = sqrt(sum((each - share) ** 2 for each in points)) / games
    pace = [f"{1000 * player.seconds / player.moves:.0f}" for player in (ours, theirs)]
    print(
        f"{ours.name} against {theirs.name}: {share:.1%} (standard error {error:.1%}),"
        f" won {tally[1]}, drew {tally[0.5]}, lost {tally[0]}; {' and '.join(pace)} ms a move",
        flush=True,
    )
