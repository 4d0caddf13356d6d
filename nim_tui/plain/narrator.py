"""Says what has happened at a table since it last spoke, and what can be done now."""

from nim_tui.plain.console import Console
from nim_tui.play.playthrough import Playthrough
from nim_tui.table import Chair
from nim_tui.table.commentary import CLAIM, LOST_FROM_START, ROUTINE, SKIP, TAKE_BACK, WHY


class Narrator:
    def __init__(self, console: Console, chair: Chair) -> None:
        self._say, self._chair = console.say, chair
        self._introduced: Playthrough | None = None
        self._told = 0
        """How many of the game's moves have been told."""
        self._news = ""
        self._end_offered = False
        """Whether a skip or a claim was offered on the last turn too."""

    def before_thinking(self) -> None:
        chair, playthrough = self._chair, self._chair.playthrough
        if self._introduced is not playthrough:
            self._introduce()
        if not (playthrough.outcome or chair.has_turn):
            self._say(chair.words.turn(playthrough.ply))

    def after_thinking(self) -> None:
        chair, playthrough = self._chair, self._chair.playthrough
        over = playthrough.outcome is not None
        if chair.news != self._news:
            self._news = chair.news
            self._say(chair.news)
        for index in range(self._told, playthrough.ply):
            self._say(str(chair.words.remark(index, over=over)))
        self._told = playthrough.ply
        self._say_position()
        if chair.advice.has_slipped:
            self._say(f"{TAKE_BACK}? Type undo. {WHY}? Type why.")
        if not over:
            self._offer()
        self.say_turn()

    def say_board(self) -> None:
        self._say_heading()
        self._say_position()
        self.say_turn()

    def _say_position(self) -> None:
        game, playthrough = self._chair.game, self._chair.playthrough
        self._say(*game.position_words(playthrough.position))
        self._say("" if playthrough.outcome else game.present_rule(playthrough.position))

    def say_turn(self) -> None:
        chair = self._chair
        if not chair.playthrough.outcome:
            self._say(f"{chair.words.turn(chair.playthrough.ply)}.")
            return
        again = "a new game" if chair.championship().decided else "the next game"
        self._say(
            "".join(chair.words.result()),
            chair.words.standing(),
            f"Type again for {again}, or review, undo, menu or quit.",
        )

    def _introduce(self) -> None:
        game, playthrough = self._chair.game, self._chair.playthrough
        first = self._introduced is None
        self._introduced, self._end_offered = playthrough, False
        # In a resumed game, it is enough to tell the last two moves.
        self._told = max(playthrough.opening, playthrough.ply - 2)
        self._say_heading()
        if first:
            self._say(f"{game.how_to_type(playthrough.position)} Type help for the commands.")
        self._say(self._chair.words.choice_of_side())
        missed_the_start = self._told == playthrough.opening < playthrough.ply
        if missed_the_start and not game.told_by_side:  # Both sides' pieces take too long to hear.
            self._say("At the start:", *game.position_words(playthrough.positions[self._told]))

    def _say_heading(self) -> None:
        chair, game = self._chair, self._chair.game
        self._say(f"{game.title}: {game.rule}.", f"{chair.words.scoreline(chair.playthrough.ply)}.")
        if game.told_by_side:
            self._say_sides()

    def _say_sides(self) -> None:
        chair = self._chair
        sides = [side or f"Player {player}" for player, side in enumerate(chair.game.sides, 1)]
        names = chair.words.player_names()
        goes_without_saying = not chair.game.sides[0] and names[0] == sides[0]
        if not goes_without_saying:
            self._say(f"{sides[0]}: {names[0]}. {sides[1]}: {names[1]}.")

    def _offer(self) -> None:
        chair = self._chair
        if chair.advice.lost_from_start:
            self._say(f"{LOST_FROM_START} Type swap to take the other side.")
        if chair.advice.can_skip and not self._end_offered:
            self._say(f"The computer will win. {SKIP}? Type skip, or play on.")
        if chair.advice.can_claim and not self._end_offered:
            self._say(f"{ROUTINE} {CLAIM}? Type claim, or play on.")
        self._end_offered = chair.advice.can_skip or chair.advice.can_claim
