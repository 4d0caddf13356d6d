"""Says what has happened at a table since it last spoke, and what can be done now."""

from __future__ import annotations

from nim_tui.plain.console import Console
from nim_tui.table import Chair, commentary


class Narrator:
    def __init__(self, console: Console, chair: Chair) -> None:
        self._say, self._chair, self._table = console.say, chair, chair.table
        self._playthrough: object = None
        self._told = 0
        """How many of the match's moves have been told."""
        self._news = ""
        self._skip_offered = False

    def before_thinking(self) -> None:
        playthrough = self._table.playthrough
        if self._playthrough is not playthrough:
            self._introduce()
        if not (playthrough.outcome or self._chair.has_turn):
            self._say(commentary.turn(self._chair, playthrough.ply))

    def after_thinking(self) -> None:
        chair, table, playthrough = self._chair, self._table, self._table.playthrough
        if table.news != self._news:
            self._news = table.news
            self._say(table.news)
        for index in range(self._told, playthrough.ply):
            self._say(str(commentary.table_remark(chair, index, over=bool(playthrough.outcome))))
        self._told = playthrough.ply
        self._say(*table.game.position_words(playthrough.position))
        if not playthrough.outcome:
            self._offer()
        self.say_turn()

    def say_board(self) -> None:
        table = self._table
        self._say_heading()
        self._say(*table.game.position_words(table.playthrough.position))
        self.say_turn()

    def say_turn(self) -> None:
        chair, table = self._chair, self._table
        if not table.playthrough.outcome:
            self._say(f"{commentary.turn(chair, table.playthrough.ply)}.")
            return
        again = "a new game" if table.championship().decided else "the next game"
        self._say(
            "".join(commentary.result(chair)),
            commentary.standing(chair),
            f"Type again for {again}, or review, undo, menu or quit.",
        )

    def _introduce(self) -> None:
        chair, table, playthrough = self._chair, self._table, self._table.playthrough
        first = self._playthrough is None
        self._playthrough, self._skip_offered = playthrough, False
        # Of a resumed game, the last round is enough.
        self._told = max(playthrough.opening, playthrough.ply - 2)
        self._say_heading()
        if first:
            self._say(f"{table.game.notation} Type help for the commands.")
        self._say(commentary.choice_of_side(chair))
        if table.game.solved and self._told == playthrough.opening < playthrough.ply:
            self._say(
                "At the start:", *table.game.position_words(playthrough.positions[self._told])
            )

    def _say_heading(self) -> None:
        chair, table, game = self._chair, self._table, self._table.game
        self._say(
            f"{game.title}: {game.rule}.", f"{commentary.scoreline(chair, table.playthrough.ply)}."
        )
        if not game.solved:
            # These positions are told by side, so the listener must know whose is whose.
            one, two = (
                f"{game.sides[player - 1] or f'Player {player}'}: {chair.name(seat)}."
                for player, seat in ((1, table.lead), (2, 1 - table.lead))
            )
            if one != "Player 1: Player 1.":
                self._say(f"{one} {two}")

    def _offer(self) -> None:
        chair = self._chair
        if chair.lost_from_start:
            self._say(f"{commentary.LOST_FROM_START} Type swap to take the other side.")
        if chair.can_skip and not self._skip_offered:
            self._say(f"The computer will win. {commentary.SKIP}? Type skip, or play on.")
        self._skip_offered = chair.can_skip
