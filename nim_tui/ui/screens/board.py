"""The one board screen, for every game and every kind of opponent."""

from __future__ import annotations

from functools import partial

from nim_tui.game import GameError
from nim_tui.play.playthrough import Playthrough
from nim_tui.table import Chair, Change, commentary
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, button, cells, flow, row, spread, width_of, wrap
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.actions import board_entries
from nim_tui.ui.screens.animated_page import AnimatedPage, remark_line

_COACH_TIP = "Mark some to try a move. The picture follows before you take them."


class BoardScreen(AnimatedPage):
    def __init__(self, nim: NimApp, chair: Chair) -> None:
        self.chair, self.table = chair, chair.table
        super().__init__(nim, self.table.playthrough)
        self._jumped: tuple[Playthrough, int] | None = None
        self._moved = False
        self._declined: Playthrough | None = None
        self._hint_wanted = False
        self._advice = ""
        """The last hint, which stays while the player tries it out."""
        self._rules = self.board.briefing().split(". ")
        self._revision = self.table.revision
        self._faced: Playthrough | None = None
        self.table.watchers.append(self._hear)
        self.shown()

    def leave(self) -> None:
        super().leave()
        if self._hear in self.table.watchers:
            self.table.watchers.remove(self._hear)
        self.chair.leave()

    # Following the table

    def _hear(self, change: Change) -> None:
        if change is Change.JUMPED:
            self._jumped = (self.table.playthrough, self.table.playthrough.ply)
        self._moved |= change is Change.MOVED
        self.soon(self._follow)

    def _follow(self) -> None:
        (jumped, self._jumped), (moved, self._moved) = (self._jumped, None), (self._moved, False)
        if jumped:
            self.jump(*jumped)
        if moved:
            self.catch_up()
        if self.board.ply == self.table.playthrough.ply:
            self._revision = self.table.revision
        if self._hint_wanted:
            self.attempt(self.hint)
        self.update()

    def before_input(self, key: Key | None) -> bool:
        self._follow()
        return super().before_input(key)

    def has_turn(self) -> bool:
        return self.chair.has_turn and self.board.ply == self.table.playthrough.ply

    def is_announced(self, index: int) -> bool:
        return self.table.seat_to_move(index) not in self.table.human_seats

    def shown(self) -> None:
        board, table, chair = self.board, self.table, self.chair
        self._revision, self._hint_wanted, self._advice = table.revision, False, ""
        outcome = board.playthrough.outcome_at(board.ply)
        board.active = self._can_act and outcome is None
        board.names = (chair.name(table.lead), chair.name(1 - table.lead))
        board.headline = (
            Span(commentary.result(chair)[0], self._result_ink()) if outcome else Span("")
        )
        if self._faced is not board.playthrough:
            self._faced = board.playthrough
            board.facing = table.player_of(chair.seats[0]) if len(chair.seats) == 1 else 1
        board.coach &= chair.coached
        if board.coach:
            chair.consult_coach()

    def on_screen_resume(self) -> None:
        self.board.coach &= self.chair.coached

    def _result_ink(self) -> str:
        winner = self.table.championship().winners[-1]
        if winner is None or len(self.chair.seats) != 1:
            return "accent bold"
        return "good bold" if winner in self.chair.seats else "bad bold"

    @property
    def _can_act(self) -> bool:
        return bool(self.chair.seats) and not self.table.paused

    @property
    def _over(self) -> bool:
        return self.board.playthrough.outcome_at(self.board.ply) is not None

    # What the player can do

    def use_key(self, key: Key) -> bool:
        if key.name == "escape":
            if not self.board.clear() and self._offers():
                self._decline()
            return True
        return self.board.active and self.board.press(key)

    def commands(self) -> list[Command]:
        chair, over, nim = self.chair, self._over, self.nim
        playing = self._can_act and not over
        asked = chair.asked is not None
        return [
            *(self.board.reminders() if playing else ()),
            Command("enter", "again", chair.play_again if over else None, 0),
            Command("y", "yes", partial(chair.answer, True) if asked else None, 0),
            Command("n", "no", partial(chair.answer, False) if asked else None, 0),
            Command("v", "review", self.review, 0),
            Command("e", "skip", chair.skip, 0),
            Command("o", "other side", chair.swap_sides, 0),
            Command("u", "undo", chair.undo, 3 * self._can_act),
            Command("r", "redo", chair.redo, 3 * chair.can_redo),
            Command("i", "hint", self.hint, 3 * (playing and chair.coached)),
            Command("c", "coach", self.toggle_coach, 3 * (not over and self._has_coach)),
            Command("/", "type", self.type_move, 6 * playing),
            Command("g", "more", self.show_actions, 1),
            Command("?", "help", partial(nim.show_instructions, self.table.game), 2),
            Command("m", "menu", nim.show_menu, 1),
            Command("q", "quit", nim.exit, 7),
        ]

    @property
    def _has_coach(self) -> bool:
        return self.chair.coached and self.table.game.solved

    def make_move(self, move: str) -> None:
        self.chair.play(move, self._revision)
        self._follow()

    def hint(self) -> None:
        self._hint_wanted = False
        hint = self.chair.hint()
        if hint is None:
            self._hint_wanted = True
            self.say("Looking for a suggestion...")
            return
        words, move = hint
        if move:
            self.board.select(move)
        self._advice = words
        self.say(words)

    def toggle_coach(self) -> None:
        if not self.board.coach:
            self.chair.consult_coach()
        self.board.coach = not self.board.coach

    def review(self) -> None:
        from nim_tui.study.review import Review

        if not self._over:
            raise GameError("The review opens when the game is over.")
        self.nim.show_review(Review(self.table.record()))

    def show_actions(self) -> None:
        chair, playing = self.chair, self._can_act and not self._over
        entries = []
        if chair.can_undo:
            entries.append(Entry("Undo", chair.undo, key="u"))
        if chair.can_redo:
            entries.append(Entry("Redo", chair.redo, key="r"))
        if playing and chair.coached:
            entries.append(Entry("Hint", self.hint, key="i"))
        if self._has_coach and not self._over:
            verb = "Hide" if self.board.coach else "Show"
            entries.append(Entry(f"{verb} the coach", self.toggle_coach, key="c"))
        if chair.can_skip:
            entries.append(Entry(commentary.SKIP, chair.skip, key="e"))
        if playing and chair.can_agree_draw:
            entries.append(Entry("Offer a draw", self._offer_draw, key="o"))
        if playing:
            entries.append(Entry("Resign", self._resign))
        self.ask("This game", [*entries, *board_entries(self, self.table.record)])

    def _resign(self) -> None:
        if self.chair.shared:  # There it cannot simply be undone.
            self.ask("Resign?", [Entry("Yes, resign", self.chair.resign, key="y")])
        else:
            self.chair.resign()

    def _offer_draw(self) -> None:
        if self.chair.shared:
            self.chair.offer_draw()
            return
        name = self.chair.name(1 - self.table.seat_to_move())
        accept = Entry("Accept the draw", self.chair.offer_draw, key="y")
        self.ask("A draw is offered", [accept], f"{name}, do you agree to a draw?")

    def _decline(self) -> None:
        self._declined = self.table.playthrough

    # Drawing

    def heading(self) -> tuple[str, str, str]:
        game = self.board.playthrough.game
        scoreline = commentary.scoreline(self.chair, self._ply)
        needless = self.table.setup.best_of == 1 and not self.chair.shared
        spare = needless and self.is_short_of_lines(game.title, scoreline)
        return game.title, game.rule, "" if spare else scoreline

    @property
    def _ply(self) -> int:
        """The ply on the board, or the table's own in the instant before a jump is followed."""
        table = self.table
        same = (
            self.board.playthrough is table.playthrough and self.board.ply <= table.playthrough.ply
        )
        return self.board.ply if same else table.playthrough.ply

    def status(self, width: int) -> list[Line]:
        playthrough, ply = self.table.playthrough, self._ply
        over = playthrough.outcome_at(ply) is not None
        indices = [index for index in (ply - 2, ply - 1) if index >= playthrough.opening]
        remarks = [commentary.table_remark(self.chair, index, over=over) for index in indices]
        column = max((cells(remark.deed) for remark in remarks), default=0)
        lines: list[Line] = [[]] * (2 - len(remarks))
        lines += [remark_line(each, width, column, latest=each is remarks[-1]) for each in remarks]
        if over:
            headline, rest = commentary.result(self.chair)
            lines += flow([Span(headline, self._result_ink()), Span(rest)], width)
            lines += flow([Span(commentary.standing(self.chair), "text bold")], width) * (
                self.table.setup.best_of > 1
            )
            notice = self._notice(width)
            return [*lines, *(notice if any(notice) else []), self._result_buttons(width)]
        notice = self._notice(width)
        if not remarks and self.board.active and width_of(notice[0]) == 0:
            return [*self._briefing(width), self._turn_line(width, ply)]
        return [*lines, *notice, self._turn_line(width, ply)]

    def _briefing(self, width: int) -> list[Line]:
        if self.board.coach:
            tip = _COACH_TIP * (self.nim.size.height >= 20)
            return [*wrap(tip, width, "soft"), [], [], []][:3]
        ways = (wrap(". ".join(self._rules[at:]), width, "soft") for at in range(len(self._rules)))
        return [*next((lines for lines in ways if len(lines) <= 3), []), [], [], []][:3]

    def _turn_line(self, width: int, ply: int) -> Line:
        table = self.table
        mine = table.seat_to_move(ply) in self.chair.seats and not (table.paused or table.skipping)
        words = "" if table.paused else commentary.turn(self.chair, ply)
        if self.animating and self.board.lingers:
            words, mine = "Any key skips ahead", False
        turn = [Span(words, "accent bold" if mine else "soft")]
        controls = self.board.controls(width - width_of(turn) - 1) if self.has_turn() else []
        return spread(turn, controls, width)

    def _result_buttons(self, width: int) -> Line:
        again = "Play again" if self.table.championship().decided else "Next game"
        buttons = row(
            button(again, self.chair.play_again, main=True) if self._can_act else [],
            button("Review", self.review, key="v"),
            button("Menu", self.nim.show_menu, key="m"),
        )
        return spread([], buttons, width)

    def _offers(self) -> list[Line]:
        chair = self.chair
        if self._declined is self.table.playthrough or self.board.ply != self.table.playthrough.ply:
            return []
        offers: list[Line] = []
        if chair.lost_from_start:
            offers.append(button("Take the other side", chair.swap_sides, key="o"))
        if chair.can_skip:
            offers.append(button(commentary.SKIP, chair.skip, key="e"))
        return offers

    def _notice(self, width: int) -> list[Line]:
        chair, table = self.chair, self.table
        words = self.message
        buttons: list[Line] = []
        if words.text:
            pass
        elif chair.asked:
            words = Span(f"{chair.name(chair.asked.seat)} wants to {chair.asked.wish}.", "marked")
            buttons = [
                button(label, partial(chair.answer, label == "Yes"), key=label[0].lower())
                for label in ("Yes", "No")
            ]
        elif table.request and chair.seats:
            other = chair.name(1 - table.request.seat)
            words = Span(f"You asked to {table.request.wish}. Waiting for {other}.", "marked")
        elif table.banner or table.news:
            words = Span(table.banner or table.news, "marked")
        elif buttons := self._offers():
            reason = (
                commentary.LOST_FROM_START if chair.lost_from_start else "The computer will win."
            )
            words = Span(f"{commentary.choice_of_side(chair)} {reason}".strip(), "marked")
            buttons.append(button("Play on", self._decline, key="esc"))
        else:
            words = Span(self._advice or commentary.choice_of_side(chair), "marked")
        if not buttons:
            return flow([words], width) if words.text else [[]]
        if cells(words.text) + width_of(row(*buttons)) < width:
            return [spread([words], row(*buttons), width)]
        rows = (
            [row(*buttons)] if width_of(row(*buttons)) <= width else [buttons[0], row(*buttons[1:])]
        )
        return [*flow([words], width), *(spread([], each, width) for each in rows)]
