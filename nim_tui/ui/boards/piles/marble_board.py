"""The board for red-blue Nim, whose two piles are drawn as marbles."""

from collections.abc import Sequence
from functools import cached_property

from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.marble_choosing import MarbleChooser
from nim_tui.ui.boards.piles.small import small_marbles
from nim_tui.ui.boards.piles.sprites import Sprite, marbles
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line


class MarblesBoard(MatchesBoard):
    wraps_piles = True
    key_help = (
        *MatchesBoard.key_help[:2],
        ("digits", "1 for red or 2 for blue, then the amount if there is a choice, and Enter."),
        ("r  b", "Red and blue too. But while there is a move to redo, r redoes it."),
        MatchesBoard.key_help[-1],
    )

    @cached_property
    def chooser(self) -> PileChooser:
        return MarbleChooser(self)

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        return small_marbles(playthrough, width)

    def sprites(self, pile: int) -> tuple[Sprite, ...]:
        return marbles("blue" if pile else "red", self.appearance)

    def pile_title(self, pile: int) -> str:
        return "Blue" if pile else "Red"
