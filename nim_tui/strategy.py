"""The opponent at its four levels, the verdict, the hint, the skip and the claim."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from random import Random
from typing import Any

from nim_tui.game import (
    EVERY_TERM,
    Analysis,
    AnyGame,
    Claimable,
    Coached,
    Engines,
    Estimated,
    GameError,
    Limits,
    Outcome,
    Searchable,
    Vocabulary,
)
from nim_tui.text import sentence

GLANCE_SECONDS = 0.25
_POSITIONS_IN_TWO_TURNS = 5
_SMALL_POSITION, _POSITIONS_SEARCHED, _MOVES_WEIGHED = 24, 400, 24
"""Bounds on the work of `stubborn_moves`, which a class of 200 does on one thread."""

# In a solved game a level is perfect up to this complexity, and errs more and more beyond it.
_SIGHT = {"easy": 1, "medium": 6, "hard": 14}


@dataclass(frozen=True)
class Reply:
    move: str
    analysis: Analysis | None = None
    """The analysis, if the move came from a full-strength search, whose proofs hold."""


class Kind(Enum):
    SAFE = "safe"
    THREW = "threw a win away"
    FORCED = "there was no safe move"
    BAD = "loses"
    """Proved to lose, from a position that was not proved won or lost."""
    OPEN = "no verdict"


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    better: str | None = None
    """What to play instead: proved safe if a win was thrown away, else the search's choice."""
    remark: str = ""
    """Where there is no verdict: words for the draw or the estimate."""
    swing: int = 0
    """How much of the estimate the move gave up."""

    @property
    def bad(self) -> bool:
        return self.kind in (Kind.THREW, Kind.FORCED, Kind.BAD)


def searches(game: AnyGame, limits: Limits) -> bool:
    """Whether the computer's move comes from a search, which takes time, or from a formula."""
    return not game.solved or (isinstance(game, Searchable) and limits.depth is not None)


def glance(limits: Limits) -> Limits:
    """The limits of a short search, enough for a verdict or a suggestion."""
    return Limits(limits.depth, min(GLANCE_SECONDS, limits.seconds or GLANCE_SECONDS))


def finished(outcome: Outcome, to_move: int) -> Analysis:
    if outcome.winner is None:
        return Analysis("draw", None)
    sign = 1 if outcome.winner == to_move else -1
    score = None if outcome.score is None else sign * outcome.score
    return Analysis("win" if sign > 0 else "loss", None, score=score)


def analyse(game: AnyGame, position: Any, limits: Limits) -> Analysis:
    outcome = game.outcome(position)
    return finished(outcome, position.to_move) if outcome else game.analyse(position, limits)


def reply(
    game: AnyGame,
    position: Any,
    level: str,
    limits: Limits,
    seed: int | None,
    engine: str = "",
    *,
    varies: bool = False,
) -> Reply:
    """The computer's move in a game that is not over.

    With `varies`, a computer that has lost a solved game draws its move from `stubborn_moves`.
    """
    limits = replace(limits, seed=seed)
    if engine:
        if not isinstance(game, Engines):
            raise GameError(f"{game.title} cannot seat an engine.")
        return Reply(game.ask_engine(engine, position, limits.bounded()))
    if not isinstance(game, Estimated):
        return Reply(_solved_move(game, position, level, limits, varies))
    if level == "expert":
        analysis = game.analyse(position, limits.bounded())
        return Reply(_best(analysis), analysis)
    handicap = game.handicaps[level]
    depths = [depth for depth in (handicap.depth, limits.depth) if depth]
    seconds = reply_seconds(game, level, limits)
    bounds = Limits(min(depths, default=None), seconds, handicap.noise, seed)
    return Reply(_best(game.search(position, bounds)))


def reply_seconds(game: AnyGame, level: str, limits: Limits) -> float | None:
    """The longest that `reply` searches for, if it has a clock at all."""
    if not isinstance(game, Estimated) or level == "expert":
        return limits.bounded().seconds
    return min(filter(None, (game.handicaps[level].seconds, limits.seconds)), default=None)


def _best(analysis: Analysis) -> str:
    assert analysis.best is not None, "an unfinished game has a move"
    return analysis.best


def _solved_move(game: AnyGame, position: Any, level: str, limits: Limits, varies: bool) -> str:
    exact = game.analyse(position, limits)
    rng = Random(limits.seed)
    if level in ("medium", "hard"):
        for move in sorted(exact.safe, key=lambda move: move != exact.best):
            if _ends_it(game, game.play(position, move)):
                return move
    if level == "expert" or rng.random() < (_SIGHT[level] / game.complexity(position)) ** 2:
        if isinstance(game, Searchable) and searches(game, limits):
            return _best(game.search(position, limits))
        if varies and not exact.safe:
            return rng.choice(stubborn_moves(game, position, rng))
        return _best(exact)
    moves = list(game.moves(position))
    if level != "easy":
        moves = [move for move in moves if not game.outcome(game.play(position, move))] or moves
    return rng.choice(moves)


def stubborn_moves(game: AnyGame, position: Any, rng: Random) -> list[str]:
    """The moves that hold out longest in a lost position of a solved game.

    A small position is searched to its end. In a larger one, they are the moves that leave the
    most on the table after the winner's greediest safe reply.
    """
    leads_to = {move: game.play(position, move) for move in game.moves(position)}
    lasts = _turns_after(game, leads_to) if game.complexity(position) <= _SMALL_POSITION else {}
    if not lasts:
        moves = rng.sample(list(leads_to), len(leads_to))
        moves.sort(key=lambda move: -game.complexity(leads_to[move]))
        lasts = {move: _left_after_a_reply(game, leads_to[move]) for move in moves[:_MOVES_WEIGHED]}
    longest = max(lasts.values())
    return [move for move in lasts if lasts[move] == longest]


class _TooLarge(Exception):
    """A search has met more positions than can be looked at between two keys."""


def _turns_after(game: AnyGame, leads_to: dict[str, Any]) -> dict[str, int]:
    """How long the game lasts after each move, if the winner hurries and the loser holds out."""

    @cache
    def turns(position: Any) -> int:
        if turns.cache_info().misses > _POSITIONS_SEARCHED:
            raise _TooLarge
        if game.outcome(position):
            return 0
        safe = game.analyse(position, Limits()).safe
        after = (turns(game.play(position, move)) for move in safe or game.moves(position))
        return 1 + (min(after) if safe else max(after))

    try:
        return {move: turns(position) for move, position in leads_to.items()}
    except _TooLarge:
        return {}


def _left_after_a_reply(game: AnyGame, position: Any) -> int:
    if game.outcome(position):
        return -1
    replies = (game.play(position, move) for move in game.analyse(position, Limits()).safe)
    return min(0 if game.outcome(each) else game.complexity(each) for each in replies)


def _ends_it(game: AnyGame, position: Any) -> bool:
    """Whether the game is over, or will be whatever the reply."""
    return all(game.outcome(game.play(position, move)) for move in game.moves(position))


def judge(game: AnyGame, move: str, before: Analysis | None, after: Analysis) -> Verdict:
    """The verdict on a move, from what is known before it and (for the opponent) after it."""
    if after.result == "loss" or (before and move in before.safe):
        return Verdict(Kind.SAFE)
    better = before.best if before and before.best != move else None
    if before and before.result == "loss":
        return Verdict(Kind.FORCED)
    if after.result == "win":
        return Verdict(Kind.THREW if before and before.result == "win" else Kind.BAD, better)
    if after.result == "draw":
        return Verdict(Kind.OPEN, better, "a draw")
    if after.estimate is None or not isinstance(game, Estimated):
        return Verdict(Kind.OPEN)
    # The search's own choice is never a swing, though two searches may rate it differently.
    swing = 0
    if better and before and before.estimate is not None:
        swing = before.estimate + after.estimate
    if swing >= game.big_swing:
        return Verdict(Kind.OPEN, better, game.swing_words(swing), swing)
    return Verdict(Kind.OPEN, better, game.estimate_words(-after.estimate), max(swing, 0))


def offers_skip(game: AnyGame, level: str, limits: Limits, analysis: Analysis | None) -> bool:
    """Whether the expert has proved that the human, who is to move, will lose."""
    can_be_outplayed = level != "expert" or (game.solved and searches(game, limits))
    return not can_be_outplayed and analysis is not None and analysis.result == "loss"


def offers_claim(game: AnyGame, positions: Sequence[Any]) -> bool:
    """Whether the player to move has left a routine win with each of their last two moves.

    `positions` are those since play began, and the game must not be over.
    """
    if not isinstance(game, Claimable) or len(positions) < _POSITIONS_IN_TWO_TURNS:
        return False
    left = (positions[-4], positions[-2])  # Each is followed by the other player's reply.
    return all(
        game.is_routine(each) and game.analyse(each, Limits()).result == "loss" for each in left
    )


def hint(
    game: AnyGame,
    position: Any,
    analysis: Analysis,
    step: int,
    vocabulary: Vocabulary = EVERY_TERM,
) -> tuple[str, str | None]:
    """The words of a hint, and the move if they name it. Step 1 only says where to look."""
    if not isinstance(game, Coached):
        move = _best(analysis)
        return f"Suggestion: {game.move_words(position, move)}.", move
    explanation = game.explain_to(position, vocabulary)
    if explanation.move is None:
        return f"{explanation.advice} Hope for a slip.", None
    if step == 1:
        return explanation.look, None
    return move_and_working(game, position, explanation.move, vocabulary), explanation.move


def move_and_working(game: Coached[Any], position: Any, move: str, vocabulary: Vocabulary) -> str:
    """A safe move in words, and how it is found."""
    working = game.working_for(position, move, vocabulary)
    if game.working_names_the_move:
        return working
    return f"{sentence(game.move_words(position, move))}. {working}"
