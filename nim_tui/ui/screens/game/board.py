"""The one board screen, for every game and every kind of opponent."""

from nim_tui.game import Coached, GameError
from nim_tui.hosting.doing import Doing
from nim_tui.play.playthrough import Playthrough
from nim_tui.store.settings import HELP_IS_OFF
from nim_tui.table import Chair, Change
from nim_tui.table.commentary import CLAIM, SKIP, WHY
from nim_tui.ui.boards.move_list import ListedMove, MoveList
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, Span, blank, exactly, flow, row, spread, wrap
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.kit.plates import Plate
from nim_tui.ui.kit.sizes import TALL_HEIGHT
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.game.actions import BoardAction, as_commands, as_entries, common_actions
from nim_tui.ui.screens.game.animated_page import STATUS_LINES, AnimatedPage
from nim_tui.ui.screens.game.offers import Offers, with_buttons
from nim_tui.ui.screens.game.remark_line import listed_move, remark_lines
from nim_tui.ui.screens.game.seat_plates import seat_plates

_COACH_TIP = "Mark a move to try it. The picture follows before you play it."
_REMARKS_SHOWN = 2
_BRIEFING_LINES = STATUS_LINES - 1


class BoardScreen(AnimatedPage):
    doing = Doing.TABLE

    def __init__(self, navigator: Navigator, chair: Chair) -> None:
        super().__init__(navigator, chair.playthrough)
        self.board.moves = self._moves = MoveList(self._listed_move, self.board.refresh)
        self.sit(chair)

    def sit(self, chair: Chair) -> None:
        """Show this chair's game, which must use the same kind of board as this screen."""
        self.chair = chair
        # What the table has done since the picture last followed it.
        self._jumped_to: tuple[Playthrough, int] | None = None
        self._moved = self._has_news = self._is_due_to_follow = False
        self._revision = chair.revision
        """The table's revision for the position on the board."""
        self._faced: Playthrough | None = None
        """The game for which the board was last turned toward the player."""
        self._offers = Offers(self.navigator, chair, self.review)
        self._offered: list[Line] | None = None
        self._remarked: list[Line] | None = None
        """The offers and remarks as drawn. They are slow to make, so steering keeps them."""
        self._safe_moves_shown = 0
        """The number of the safe move that was marked last, from 1."""
        self._hint_wanted = False
        self._advice = ""
        """The last hint, which stays while the player tries it out."""
        self.board.coach, self.board.banner = False, None
        self.board.reset_cursor()
        self.hold_result(held=False)
        self.jump(chair.playthrough, chair.playthrough.ply)
        self._briefing = self.board.briefing()
        chair.listen(self.hear)

    def leave(self) -> None:
        super().leave()
        self.chair.leave()

    # Following the table

    def hear(self, change: Change) -> None:
        if change is Change.JUMPED:
            self._jumped_to = (self.chair.playthrough, self.chair.playthrough.ply)
        elif change is Change.MOVED:
            self._moved = True
        self._has_news = self._is_due_to_follow = True
        self.scheduler.soon(self._follow_if_due)

    def _follow_if_due(self) -> None:
        """Follow the table unless that is done: the player's own move must not be drawn twice."""
        if self._is_due_to_follow:
            self._follow()

    def _follow(self) -> None:
        jumped_to, moved = self._jumped_to, self._moved
        self._jumped_to, self._moved, self._is_due_to_follow = None, False, False
        if jumped_to:
            self.jump(*jumped_to)
        self.board.has_turn = self._has_turn
        if moved:
            self.catch_up()
        if self._is_caught_up:
            self._revision = self.chair.revision
        if self._has_news:
            self._list_moves()
        if self._hint_wanted:
            self.attempt(self.hint)
        self.update()

    def before_input(self, key: Key | None) -> bool:
        self._follow()
        return super().before_input(key)

    def is_announced(self, index: int) -> bool:
        return self.chair.is_announced(index)

    def shown(self) -> None:
        board, chair = self.board, self.chair
        self._revision, self._hint_wanted, self._advice = chair.revision, False, ""
        board.active, board.has_turn = self._playing, self._has_turn
        board.names = chair.words.player_names()
        board.colours = (SEATS[chair.seat_of(1)], SEATS[chair.seat_of(2)])
        self._safe_moves_shown = 0
        self._list_moves()
        if board.over != (board.banner is not None):
            self.hold_result(held=board.over)
            self._show_result()
        if self._faced is not self.playthrough:
            self._faced, board.facing = self.playthrough, chair.facing
        self._hide_coach_if_off()
        if board.coach:
            chair.advice.consult_coach()

    def _show_result(self) -> None:
        from nim_tui.ui.screens.game.ending import banner_for

        # The table may be at another game already, which the picture is about to follow.
        if self.board.over and self.chair.playthrough.outcome:
            self._offers.note_result()
            self.show_banner(banner_for(self.chair, self.navigator.store))
        else:
            self.show_banner(None)

    def _list_moves(self) -> None:
        self._has_news = False
        self._moves.renew(self._told_ply, self._told_ply - 1)

    def _listed_move(self, index: int) -> ListedMove:
        chair = self.chair
        if index >= chair.playthrough.ply:  # The move is gone, and the picture will follow.
            return ListedMove("", "", "soft")
        mover = chair.playthrough.mover(index)
        name, ink = chair.words.player_name(mover).text, SEATS[chair.seat_of(mover)]
        remark = chair.words.remark(index, over=False)
        return listed_move(chair.playthrough, index, name, ink, remark)

    def scroll_by(self, lines: int) -> None:
        self._moves.scroll_by(lines)

    def _hide_coach_if_off(self) -> None:
        if not self.chair.advice.has_coach:
            self.board.coach = False

    def on_screen_resume(self) -> None:
        """Apply the settings, which may have changed while another screen was on top."""
        self._hide_coach_if_off()
        self._list_moves()

    def note_help(self) -> None:
        self._follow()
        self.dialogs.close()
        self.message = Span("")
        self.jump(self.playthrough, self.playthrough.ply)
        self._show_result()

    @property
    def _is_caught_up(self) -> bool:
        return self.ply == self.chair.playthrough.ply

    @property
    def _has_turn(self) -> bool:
        return self.chair.has_turn and self._is_caught_up

    @property
    def _playing(self) -> bool:
        return self.chair.can_act and not self.board.over

    # What the player can do

    def use_key(self, key: Key) -> bool:
        if key.name == "escape":
            self._escape()
            return True
        is_redo = key.name == "r" and self.chair.can_redo  # A board may have its own use for r.
        return self.board.active and not is_redo and self.board.press(key)

    def only_steers(self, key: Key) -> bool:
        is_a_digit = self.board.digits_only_steer and key.typed.isdecimal()
        return (key.meaning in STEPS or is_a_digit) and self.board.active and not self.animating

    def _escape(self) -> None:
        if self.board.over or not self.chair.seats:
            self.go_back()
        elif not self.board.clear():
            self._offers.decline()

    def go_back(self) -> None:
        self.navigator.show_menu()

    def actions(self) -> list[BoardAction]:
        chair, advice, playing = self.chair, self.chair.advice, self._playing
        coach = "Hide the coach" if self.board.coach else "Show the coach"
        can_coach = advice.has_coach and not self.board.over
        can_show = can_coach and self._has_turn
        return [
            BoardAction("Undo", chair.undo, "u", chair.can_undo, label="undo"),
            BoardAction("Redo", chair.redo, "r", chair.can_redo, label="redo"),
            BoardAction("Hint", self.hint, "i", playing and advice.has_hints, label="hint"),
            BoardAction(coach, self.toggle_coach, "c", can_coach, label="coach"),
            BoardAction(
                "Show a safe move", self.show_safe_move, "n", can_show, "safe", shown=False
            ),
            BoardAction(WHY, self._offers.show_why, "y", self._offers.has_why, "why", shown=False),
            BoardAction(CLAIM, advice.claim, "e", label="claim", shown=False)
            if advice.can_claim
            else BoardAction(SKIP, advice.skip, "e", advice.can_skip, "skip", shown=False),
            BoardAction("Type a move", self.type_move, "/", playing, label="type", rank=6),
            BoardAction("Offer a draw", self._offer_draw, "o", playing and chair.can_agree_draw),
            BoardAction("Resign", self._resign, possible=playing and chair.can_resign),
        ]

    def commands(self) -> list[Command]:
        chair, navigator = self.chair, self.navigator
        commands = self.board.reminders() if self._playing else []
        menu_in_the_bar = navigator.has_menu and not self.board.over  # A result has its own button.
        if self.board.over:
            commands.append(Command("enter", "again", chair.play_again, shown=False))
            commands += self._offers.commands()
        return [
            *commands,
            Command("v", "review", self.review, shown=False),
            Command("o", "other side", chair.advice.swap_sides, shown=False),
            *as_commands(self.actions()),
            Command("g", "more", self.show_actions, 1, on_touch=False),
            Command("?", "help", self.show_instructions, 2),
            Command("m", "menu", navigator.show_menu, 1, navigator.has_menu, menu_in_the_bar),
            Command("q", "quit", navigator.quit, 7, on_touch=False),
        ]

    def show_actions(self) -> None:
        self.dialogs.ask("This game", self.more_entries())

    def more_entries(self) -> list[Entry]:
        actions = [*self.actions(), *common_actions(self, self.chair.record)]
        actions.append(BoardAction("Quit", self.navigator.quit, "q"))
        if self.board.over and self.again_words:
            actions.insert(0, BoardAction(self.again_words, self.chair.play_again, "a"))
        return as_entries(actions)

    def show_instructions(self) -> None:
        self.navigator.show_instructions(self.chair.game, strategy=self.chair.advice.has_hints)

    def make_move(self, move: str) -> None:
        self.chair.play(move, self._revision)
        self._follow()

    def hint(self) -> None:
        self._hint_wanted = False
        vocabulary = self.vocabulary()
        hint = self.chair.advice.hint(vocabulary)
        if hint is None:
            self._hint_wanted = True
            self.say("Looking for a suggestion...")
            return
        words, move = hint
        if move:
            self.board.select(move)
        if move and isinstance(game := self.chair.game, Coached):
            # The main button names the move, and the coach would give the working again.
            position = self.board.position
            words = "" if self.board.coach else game.working_for(position, move, vocabulary)
        self._advice = words
        self.say(words)

    def toggle_coach(self) -> None:
        if not self.board.coach:
            self.chair.advice.consult_coach()
        self.show_coach(is_on=not self.board.coach)

    def show_safe_move(self) -> None:
        """Mark the next safe move, and turn the coach on."""
        self.chair.advice.consult_coach()
        safe = self.chair.advice.safe_moves
        if not self._has_turn:
            raise GameError("The coach shows the safe moves on your turn.")
        self.show_coach()
        if not safe:
            raise GameError("No move is safe here.")
        self._safe_moves_shown = self._safe_moves_shown % len(safe) + 1
        self.board.select(safe[self._safe_moves_shown - 1])
        self._advice = "Only one move is safe." if len(safe) == 1 else ""

    def review(self, ply: int | None = None) -> None:
        from nim_tui.study.review import Review

        if not self.navigator.has_help:
            raise GameError(HELP_IS_OFF)
        if not self.board.over:
            raise GameError("The review opens when the game is over.")
        chair = self.chair
        chair.advice.note_review()
        review = Review(chair.record(), played=chair.playthrough, seat_name=chair.name_of)
        self.navigator.show_review(review, ply)

    def _resign(self) -> None:
        if self.chair.resigns_for_good:
            self.dialogs.ask("Resign?", [Entry("Yes, resign", self.chair.resign, key="y")])
        else:
            self.chair.resign()

    def _offer_draw(self) -> None:
        if self.chair.needs_consent:
            self.chair.offer_draw()
            return
        question = f"{self.chair.words.waiting_player()}, do you agree to a draw?"
        accept = Entry("Accept the draw", self.chair.offer_draw, key="y")
        self.dialogs.ask("A draw is offered", [accept], question)

    # Drawing

    @property
    def _told_ply(self) -> int:
        """The ply on the board, or the table's own in the instant before a jump is followed."""
        current = self.chair.playthrough
        return min(self.ply, current.ply) if self.playthrough is current else current.ply

    def heading(self) -> Heading:
        game, championship = self.playthrough.game, self.chair.championship(0)
        if championship.best_of == 1:
            # Once the plates have gone, the heading says who played.
            aside = "" if self.players() else self.chair.words.scoreline(self._told_ply)
        else:
            aside = f"Game {len(championship.winners) + 1} of {championship.best_of}"
        is_left_out = not aside or self.is_short_of_lines(game.title, aside)
        return Heading(game.title, game.rule, "" if is_left_out else aside)

    def players(self) -> tuple[tuple[Plate, Plate], str] | None:
        """The plates, unless a single game's banner needs their lines. A tall window has both."""
        is_single = self.chair.setup.best_of == 1
        if self.board.banner and is_single and self.navigator.size.height < TALL_HEIGHT:
            return None
        return seat_plates(self.chair, self._told_ply)

    def status(self, width: int) -> list[Line]:
        ply = self._told_ply
        over = self.chair.playthrough.outcome_at(ply) is not None
        if not self.frame.bars_are_current:
            self._remarked = self._offered = None
        if self._remarked is None:
            self._remarked = self._remarks(width, ply, over=over)
        remarks, notice = self._remarked, self._notice(width)
        if not (remarks or notice or over) and self.board.active:
            return [*self._first_words(width), self._turn_line(width, ply)]
        if over:
            lines = [*remarks, *self._result(width), *notice, self._result_buttons(width)]
        else:
            lines = [*remarks, *notice, self._turn_line(width, ply)]
        return [*blank(STATUS_LINES - len(lines)), *lines]

    def _remarks(self, width: int, ply: int, *, over: bool) -> list[Line]:
        first = max(ply - (1 if over else _REMARKS_SHOWN), self.chair.playthrough.opening)
        remarks = [self.chair.words.remark(index, over=over) for index in range(first, ply)]
        return remark_lines(remarks, width, may_wrap=self.appearance.touch)

    def _first_words(self, width: int) -> list[Line]:
        """The briefing for a newcomer, shown until there is a move to tell of."""
        if self.board.coach:
            wordings = [] if self.is_short else [_COACH_TIP]
        else:
            wordings = [" ".join(self._briefing[at:]) for at in range(len(self._briefing))]
        wrapped = (wrap(words, width, "soft") for words in wordings)
        lines = next((each for each in wrapped if len(each) <= _BRIEFING_LINES), [])
        above = blank(when=len(lines) < _BRIEFING_LINES)
        return exactly(_BRIEFING_LINES, [*above, *lines])

    def _turn_line(self, width: int, ply: int) -> Line:
        """What the player can do now, or what they are waiting for."""
        chair = self.chair
        if self.animating and self.board.lingers:
            return [
                Span(self.appearance.worded("Any key skips ahead", "A tap skips ahead"), "soft")
            ]
        if self._has_turn:
            return self.board.controls(width)
        return [Span("" if chair.paused or chair.moves_at(ply) else chair.words.turn(ply), "soft")]

    def _result(self, width: int) -> list[Line]:
        words = self.chair.words
        headline, rest = words.result()
        lines = flow([Span(headline, "text bold"), Span(rest)], width)
        return [*lines, *wrap(words.standing(), width, "text bold")]

    @property
    def again_words(self) -> str:
        """The label of the button that leaves a result, or "" if this chair has none."""
        if not self.chair.can_act:
            return ""
        return "Play again" if self.chair.championship().decided else "Next game"

    def _result_buttons(self, width: int) -> Line:
        navigator, again = self.navigator, self.again_words
        buttons = row(
            button(again, self.chair.play_again, main=True) if again else [],
            button("Review", self.review, key="v") if navigator.has_help else [],
            button("Menu", navigator.show_menu, key="m") if navigator.has_menu else [],
        )
        return spread([], buttons, width)

    def _notice(self, width: int) -> list[Line]:
        """The most important notice, of which only one is shown beneath the moves."""
        chair, words = self.chair, self.chair.words
        if chair.paused:  # The answer to a stray key must not hide why, nor repeat it.
            says_more = self.message.text not in ("", chair.pause_reason)
            answer = flow([self.message], width) if says_more else []
            return [*answer, *self.table_notice(width)]
        if self.message.text:
            return flow([self.message], width)
        if notice := self.table_notice(width):
            return notice
        if self._advice and chair.advice.hint_can_name_a_move:
            return wrap(self._advice, width, "marked")
        if self._offered is None:
            self._offered = self._offers.lines(width) if self._is_caught_up else []
        if self._offered:
            return self._offered
        advice = self._advice or words.choice_of_side() or words.haste()
        return wrap(advice, width, "marked") or self._other_safe_moves(width)

    def table_notice(self, width: int) -> list[Line]:
        """Why play has stopped, or the table's news."""
        return wrap(self.chair.words.notice(), width, "marked")

    def _other_safe_moves(self, width: int) -> list[Line]:
        """A button that steps through the safe moves, since the coach shows only one unasked."""
        if not (self.board.coach and self._has_turn) or self.is_short:
            return []
        safe, shown = len(self.chair.advice.safe_moves), self._safe_moves_shown
        if safe < 2:
            return []
        label = f"Show {shown % safe + 1} of {safe}" if shown else "Show each"
        show = button(label, self.show_safe_move, key="n")
        return with_buttons(f"{safe} moves are safe.", [show], width)
