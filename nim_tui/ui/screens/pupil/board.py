"""The board of a game that the teacher has set."""

from nim_tui.classroom.class_chair import ClassChair
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.lines import Line, Span, flow, row, width_of, wrap
from nim_tui.ui.screens.game.hosted_board import HostedBoardScreen


class ClassBoardScreen(HostedBoardScreen):
    chair: ClassChair

    @property
    def again_words(self) -> str:
        return self.chair.activity.onward_words(self.chair.pupil)

    def heading(self) -> Heading:
        game, caption = self.playthrough.game, self.chair.activity.caption(self.chair.pupil)
        has_room = not self.is_short_of_lines(game.title, caption)
        return Heading(game.title, game.rule, caption if has_room else "")

    def standing_notice(self, width: int) -> list[Line]:
        """The table's notice, or else the activity's once the picture has caught up."""
        chair = self.chair
        words = "" if self.animating else chair.activity.notice(chair.pupil)
        return super().standing_notice(width) or wrap(words, width, "marked")

    def make_move(self, move: str) -> None:
        super().make_move(move)
        if self.chair.ballot is not None:
            self.board.clear()  # A vote leaves the position as it was.

    def status(self, width: int) -> list[Line]:
        *lines, controls = super().status(width)
        ballot = self.chair.ballot
        if ballot is None or not self.board.has_turn:
            return [*lines, controls]
        if ballot:
            words = [Span(f"{ballot}.", "text bold"), Span(" You may still change it.", "soft")]
            own = flow(row([badge("Your vote", "accent")], words), width)
        else:
            own = wrap("Vote for a move: choose it as if to play it.", width, "accent bold")
        if lines and not width_of(lines[0]):
            del lines[0]
        return [*lines, *own, controls]
