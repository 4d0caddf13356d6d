"""An exercise being played: it checks the learner's move, and answers it."""

from __future__ import annotations

from enum import Enum

from nim_tui.game import Limits
from nim_tui.play.playthrough import Playthrough
from nim_tui.study.lessons import Exercise
from nim_tui.text import listing


class State(Enum):
    ASKING = "waiting for a move"
    WRONG = "showing the reply to a bad move"
    DONE = "solved"


class Drill:
    """The learner is player 1."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.game = exercise.game()
        self.playthrough = Playthrough(self.game)
        self.state = State.ASKING
        self.feedback = ""
        self._asked_at = 0

    def answer(self, move: str) -> None:
        """Play the learner's move and the computer's answer. IllegalMove changes nothing."""
        playthrough, game = self.playthrough, self.game
        before, self._asked_at = playthrough.position, playthrough.ply
        playthrough.play(move)
        if playthrough.moves[-1] not in game.analyse(before, Limits()).safe:
            self.state, self.feedback = State.WRONG, self._punish()
        elif playthrough.outcome:
            self.state, self.feedback = State.DONE, "You win."
        elif not self.exercise.play_out:
            facts = game.explain(playthrough.position).facts
            self.state, self.feedback = State.DONE, f"{facts} Now the computer has no safe move."
        else:
            words = self._reply(game.analyse(playthrough.position, Limits()).best)
            self.state = State.DONE if playthrough.outcome else State.ASKING
            self.feedback = f"{words} {'You win.' if playthrough.outcome else 'Keep going.'}"

    def retry(self) -> None:
        self.playthrough.ply = self._asked_at
        self.state, self.feedback = State.ASKING, ""

    def _reply(self, move: str | None) -> str:
        assert move is not None
        words = self.game.move_words(self.playthrough.position, move, past=True)
        self.playthrough.play(move)
        return f"The computer {words}."

    def _punish(self) -> str:
        playthrough, nudge = self.playthrough, self.exercise.nudge
        if playthrough.outcome:
            return "You took the last match, and so you lose."
        explanation = self.game.explain(playthrough.position)
        words = self._reply(explanation.move)
        left = [str(size) for size in playthrough.position.sizes if size]
        if not left:
            return f"{words} That was the last match, so it wins. {nudge}".strip()
        if nudge:
            return f"{words} That leaves you {listing(left)}, with no safe move. {nudge}"
        return f"{words} {explanation.why} Now you have no safe move."
