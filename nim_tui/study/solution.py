"""The answer of `solve`, as data and as words."""

from textwrap import wrap

from nim_tui import games, strategy
from nim_tui.game import (
    AnyGame,
    Coached,
    Estimated,
    GameError,
    Limits,
    Position,
    Searchable,
    Tabulated,
)
from nim_tui.play import rule_words
from nim_tui.text import count

_WIDTH = 78
_LISTED = 12
_WORKED = 6
"""The most safe moves whose working is shown: enough for every safe move on a board."""


class Solution:
    def __init__(self, game: AnyGame, position: Position, limits: Limits) -> None:
        self.game, self.position, self.outcome = game, position, game.outcome(position)
        self.analysis = strategy.analyse(game, self.position, limits.bounded())
        self.best = self.analysis.best
        # Given a depth, the computer leaves its formula for a search, and may play otherwise.
        if self.best and game.solved and isinstance(game, Searchable) and limits.depth is not None:
            self.best = game.search(self.position, limits).best

    def data(self) -> dict[str, object]:
        """What `solve --json` prints. Scripts rely on these names."""
        return {
            "game": self.game.name,
            "position": self.game.position_data(self.position),
            "to_move": self.position.to_move,
            "over": self.outcome is not None,
            "winner": self.outcome.winner if self.outcome else None,
            "result": self.analysis.result,
            "score": self.analysis.score,
            "best": self.best,
            "safe": list(self.analysis.safe),
            "legal_count": self.game.count_moves(self.position),
            "grundy": self.game.value(self.position),
            "rules": rule_words.in_words(self.game),
            **self.game.present_rule_data(self.position),
        }

    def lines(self) -> list[str]:
        game = self.game
        explanation = None
        if isinstance(game, Coached) and not self.outcome:
            explanation = game.explain(self.position)
        lines = [rule_words.in_words(game)]
        if not self.outcome and (rule := game.present_rule(self.position)):
            lines.append(rule)
        lines.append("")
        if game.dealt:
            lines += ["No position was given, so this one was dealt at random.", ""]
        if explanation is None:
            told = game.position_words(self.position)
            for words in told[:_LISTED]:
                lines += wrap(words, _WIDTH, subsequent_indent="  ")
            if len(told) > _LISTED:
                lines.append("And more: --json has the whole position.")
            lines.append("")
        lines += [*wrap(self._result(), _WIDTH), *self._moves()]
        if explanation:
            reasons = [explanation.facts, explanation.advice, explanation.note]
            table = [f"  {line}" for line in explanation.table]
            lines += ["", *table, ""] if table else [""]
            lines += [line for reason in reasons for line in wrap(reason, _WIDTH)]
        if isinstance(game, Coached):
            lines += [game.working(self.position, move) for move in self.analysis.safe[:_WORKED]]
        return lines

    def _player(self, player: int) -> str:
        return self.game.sides[player - 1] or f"Player {player}"

    def _result(self) -> str:
        analysis, outcome = self.analysis, self.outcome
        score = "" if analysis.score is None else f" The winner scores {abs(analysis.score)}."
        if outcome:
            result = f"{self._player(outcome.winner)} wins" if outcome.winner else "it is a draw"
            return f"The game is over: {result} ({outcome.reason}).{score}"
        mover = f"{self._player(self.position.to_move)} is to move"
        if analysis.result == "unknown":
            assert isinstance(self.game, Estimated), "a solved game proves every result"
            depth = count(analysis.depth, "move")
            guess = self.game.estimate_words(analysis.estimate or 0)
            return f"{mover}. A search {depth} deep proves nothing. Its estimate: {guess}."
        verb = {"win": "wins", "loss": "loses", "draw": "draws"}[analysis.result]
        return f"{mover}, and {verb} with best play.{score}"

    def _moves(self) -> list[str]:
        def named(move: str) -> str:
            return f"{move} ({self.game.move_words(self.position, move)})"

        safe = self.analysis.safe
        lines = [f"Safe move: {named(move)}" for move in safe[:_LISTED]]
        if len(safe) > _LISTED:
            lines.append(f"And {len(safe) - _LISTED} more: --json lists them all.")
        if self.analysis.result == "loss" and not self.outcome:
            lines.append("There is no safe move.")
        if self.best and (self.best,) != safe:
            lines.append(f"The computer would play {named(self.best)}.")
        return lines


class SolvedTable:
    """The answer of `solve --table`."""

    def __init__(self, game: AnyGame, largest: int) -> None:
        if not isinstance(game, Tabulated):
            others = games.in_words(games.having(Tabulated))
            raise GameError(f"{game.title} has no table of values. There is one for {others}.")
        self.game, self._table = game, game.tabulate(largest)

    def data(self) -> dict[str, object]:
        table = self._table
        return {
            "game": self.game.name,
            "values": table.values,
            "lost": table.lost,
            "preperiod": table.preperiod,
            "period": table.period,
            "rules": rule_words.in_words(self.game),
        }

    def lines(self) -> list[str]:
        return [rule_words.in_words(self.game), "", *self._table.words]
