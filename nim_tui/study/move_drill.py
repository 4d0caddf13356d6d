"""An exercise that is answered with moves, against a computer that replies."""

from random import Random

from nim_tui import strategy
from nim_tui.game import EVERY_TERM, GameError, Limits, Vocabulary
from nim_tui.games.piles import PileGame, Piles
from nim_tui.play.playthrough import Playthrough
from nim_tui.study import reasons
from nim_tui.study.drill import Drill, Phrase, State, Tone
from nim_tui.study.exercise import MoveExercise, Terms
from nim_tui.study.picture import COLUMNS, ROWS, TIED, Picture
from nim_tui.text import sentence

NO_SAFE_MOVE = "none"
"""The answer, in place of a move, that the position is lost."""
CLAIM = "claim"
"""The answer, in place of a move, that claims a win which has become routine."""
_FIRST_HINTS = {
    Terms.WON_OR_LOST: "Try each amount in turn. Which one leaves a lost pile?",
    Terms.TWINS: "Look for a move after which every piece has a twin of its own size.",
}


def expert_move(playthrough: Playthrough) -> str:
    return strategy.reply(playthrough.game, playthrough.position, "expert", Limits(), None).move


def play_out(playthrough: Playthrough) -> None:
    """Let the expert play both sides to the end."""
    playthrough.skipped_from = playthrough.ply
    while not playthrough.outcome:
        playthrough.play(expert_move(playthrough))


class MoveDrill(Drill):
    exercise: MoveExercise

    def __init__(self, exercise: MoveExercise, vocabulary: Vocabulary = EVERY_TERM) -> None:
        super().__init__(exercise, vocabulary)
        self.verdict: list[Phrase] = []
        """The part of the feedback that is about the learner's own move."""
        self._advice = ""
        """What to say of the position before the last bad move, once that is shown again."""
        self._bad_move: str | None = None
        self._asked_at = 0
        self._hints = 0

    @property
    def position(self) -> Piles:
        position: Piles = self.playthrough.position
        return position

    @property
    def _pile_game(self) -> PileGame:
        assert isinstance(self.game, PileGame), "only the coach's terms suit any other game"
        return self.game

    def way_to_answer(self) -> str:
        game = self.game
        if isinstance(game, PileGame) and len(game.start.sizes) == 1 and not game.splits_piles:
            return f"Type how many to {game.verb}."
        return game.notation

    @property
    def picture(self) -> Picture:
        own, terms = self.exercise.picture, self.exercise.terms
        if self.state is State.ASKING or terms in (Terms.WON_OR_LOST, Terms.TWINS):
            return own
        if terms is Terms.COACH:
            return own if own.tied else COLUMNS
        is_moot = self.state is State.PUNISHED or self._pile_game.is_misere_ending(self.position)
        if is_moot or terms is Terms.PILES:
            return ROWS
        return COLUMNS._replace(digits=own.digits) if terms is Terms.STEPS else TIED

    @property
    def marked_move(self) -> str | None:
        """Once a miss is corrected: a safe move, in the learner's own pile if that has one."""
        if self.state is not State.CORRECTED:
            return None
        game = self._pile_game
        chosen = game.take(self._bad_move)[0] if self._bad_move else None
        in_that_pile = (move for move in self._safe_moves() if game.take(move)[0] == chosen)
        return next(in_that_pile, self.game.explain(self.position).move)

    def task(self) -> list[Phrase]:
        if self.can_claim:
            return [Phrase("The rest is routine, so you may claim the win.")]
        return [Phrase(self.exercise.again)] if self.playthrough.ply else super().task()

    def _safe_moves(self) -> tuple[str, ...]:
        return self.game.analyse(self.position, Limits()).safe

    # Answering

    def answer(self, text: str) -> None:
        game, before, safe = self.game, self.position, self._safe_moves()
        if self.exercise.may_be_lost and text == NO_SAFE_MOVE:
            self._give_up(safe)
            return
        if text == CLAIM:
            self._claim()
            return
        is_a_number = text.isdecimal() and len(text) < 9
        if is_a_number and isinstance(game, PileGame) and len(game.stocks(before)) == 1:
            text = game.spell(0, int(text))
        move = game.read_move(before, text)
        self._asked_at, self._hints = self.playthrough.ply, 0
        deed = Phrase(f"You {game.move_words(before, move, past=True)}.")
        self.playthrough.play(move)
        if move in safe:
            self.verdict = [deed, Phrase("Safe move.", Tone.GOOD, "Safe move")]
            self.feedback, self.has_moved_on = [*self.verdict, *self._go_on()], True
            return
        self.state, self._bad_move, terms = State.WRONG, move, self.exercise.terms
        if safe:
            fault = f"you left {game.position_phrase(self.position)}."
            self._advice = ""
            if terms is Terms.STEPS:
                self._advice = reasons.step_missed(self._pile_game, before, move)
        else:
            fault = "there was no safe move."
            self._advice = reasons.why_lost(game, before, terms, self.vocabulary)
        reason = reasons.why_bad(game, self.position, terms, self.vocabulary)
        self.verdict = [deed, Phrase(f"Bad move: {fault}", Tone.BAD, "Bad move")]
        self.feedback = [*self.verdict, Phrase(reason)]

    def _go_on(self) -> list[Phrase]:
        playthrough, exercise, phrases = self.playthrough, self.exercise, []
        own_moves = (playthrough.ply + 1) // 2
        goes_on = exercise.again and own_moves != exercise.turns
        if goes_on and not playthrough.outcome:
            phrases.append(Phrase(f"Computer {self._play(self.stall())}."))
        if playthrough.outcome:
            self.state = State.DONE
            return [*phrases, Phrase("You win.", Tone.GOOD)]
        if not goes_on:
            self.state = State.DONE
            reason = reasons.why_safe(self.game, self.position, exercise.terms, self.vocabulary)
            phrases.append(Phrase(reason))
        return phrases

    @property
    def can_claim(self) -> bool:
        played = self.playthrough.positions[: self.playthrough.ply + 1]
        return self.state is State.ASKING and strategy.offers_claim(self.game, played)

    def _claim(self) -> None:
        if not self.can_claim:
            raise GameError("You can claim the win once you have left equal piles twice running.")
        play_out(self.playthrough)
        self.state, self.verdict = State.DONE, [Phrase("You claimed the win.")]
        self.feedback = [Phrase("You win.", Tone.GOOD)]

    def _give_up(self, safe: tuple[str, ...]) -> None:
        self._asked_at, self._advice, self._bad_move = self.playthrough.ply, "", None
        if safe:
            self.state = State.WRONG
            look = self.game.explain_to(self.position, self.vocabulary).look
            self.feedback = [Phrase("There is a safe move.", Tone.BAD), Phrase(look)]
        else:
            self.state = State.DONE
            verdict = Phrase("Right: no move is safe.", Tone.GOOD)
            reason = reasons.why_lost(
                self.game, self.position, self.exercise.terms, self.vocabulary
            )
            self.feedback = [verdict, Phrase(reason)]

    def stall(self) -> str:
        """The computer's move when none is safe. It varies, so that no one reply is learned."""
        game, position, moves = self.game, self.position, self.playthrough.moves
        if not isinstance(game, PileGame):
            return expert_move(self.playthrough)
        replies = moves[1::2]
        # Not the last amount again, nor 1 at first; and not so many that the game is over at once.
        avoided = game.take(replies[-1])[1] if replies else 1
        choices = game.moves(position)
        varied = [move for move in choices if game.take(move)[1] != avoided] or choices
        modest = [move for move in varied if game.take(move)[1] <= 3]
        return Random(" ".join([self.exercise.piles, *moves])).choice(modest or varied)

    def _play(self, move: str) -> str:
        words = self.game.move_words(self.position, move, past=True)
        self.playthrough.play(move)
        return words

    # After a bad move

    @property
    def can_show_reply(self) -> bool:
        moved = self.playthrough.ply > self._asked_at
        return self.state is State.WRONG and moved and not self.playthrough.outcome

    def show_reply(self) -> None:
        if not self.can_show_reply:
            raise GameError("The computer shows its reply after a bad move.")
        words = self._play(self._safe_moves()[0])
        if self.playthrough.outcome:
            result = f"That was the {self.game.finish_words(self.position).lower()}, so it wins."
        else:
            left = self.game.position_phrase(self.position)
            result = f"That leaves you {left}, and it wins whatever you do."
        self.state = State.PUNISHED
        self.feedback = [Phrase(f"After your bad move, the computer {words}."), Phrase(result)]

    def retry(self) -> None:
        super().retry()
        self.playthrough.ply = self._asked_at
        self.feedback = [Phrase(self._advice, Tone.STRONG)] if self._advice else []

    def show_answer(self) -> None:
        """Go back to before the bad move, and give the answer in place of another try."""
        self.retry()
        self.state = State.CORRECTED
        if move := self.marked_move:
            working = self.game.working_for(self.position, move, self.vocabulary)
            self.feedback = [Phrase(working, Tone.STRONG)]

    def hint(self) -> tuple[str, str | None]:
        """The first hint says where to look, and the next names the move."""
        game, position, terms = self.game, self.position, self.exercise.terms
        self._hints += 1
        explanation = game.explain_to(position, self.vocabulary)
        knows_a_method = terms in (Terms.GROUPS, Terms.STEPS, Terms.COACH)
        if (move := explanation.move) is None:
            return explanation.advice, None
        if self._hints == 1 and terms in _FIRST_HINTS:
            return _FIRST_HINTS[terms], None
        if self._hints == 1 and knows_a_method:
            return explanation.look, None
        if self._hints == 1:
            return f"Look at {self._pile_game.pile_name(self._pile_game.take(move)[0])}.", None
        if terms is Terms.COACH:
            return strategy.move_and_working(game, position, move, self.vocabulary), move
        if knows_a_method:
            return game.working_for(position, move, self.vocabulary), move
        return f"{sentence(game.move_words(position, move))}.", move
