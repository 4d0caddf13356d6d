"""The console's own screen: the whole class at a glance."""

from collections.abc import Sequence
from functools import partial

from nim_tui.classroom.pupil import Pupil
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import (
    Action,
    Line,
    Span,
    aimed,
    at_least,
    beside,
    blank,
    exactly,
    fill,
    first_to_fit,
    flow,
    indent,
    middle,
    row,
    spread,
    width_of,
)
from nim_tui.ui.kit.sizes import HUGE_HEIGHT, LARGE_WIDTH, ROOMY_BODY
from nim_tui.ui.screens.console import class_actions, figures
from nim_tui.ui.screens.console.activities import ActivityScreen
from nim_tui.ui.screens.console.ballot import Ballot
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.close_up import CloseUpScreen
from nim_tui.ui.screens.console.invitation import (
    code_to_scan,
    invitation,
    invitation_words,
    ways_in,
)
from nim_tui.ui.screens.console.joining import JoinScreen
from nim_tui.ui.screens.console.lesson_grid import LessonGrid
from nim_tui.ui.screens.console.past_games import PastGamesScreen
from nim_tui.ui.screens.console.pupil_actions import ask_about
from nim_tui.ui.screens.console.roster import LIT_SECONDS, Roster
from nim_tui.ui.screens.console.standings import standings_card
from nim_tui.ui.screens.console.steps import entry_for
from nim_tui.ui.screens.console.teacher import Teacher
from nim_tui.ui.screens.console.term import TermScreen
from nim_tui.ui.screens.game.actions import BoardAction, as_entries

_WIDTH_FOR_STANDINGS, _NARROW_STANDINGS, _WIDE_STANDINGS = 70, 22, 37
_WIDTH_FOR_WIDE_STANDINGS = 150
_LINES_FOR_THE_COMMAND, _LINES_FOR_A_MODEST_COMMAND = 8, 17
_HEIGHT_FOR_PUPILS_BENEATH_THE_CODE = 26


class OverviewScreen(ConsolePage):
    def __init__(self, navigator: Teacher) -> None:
        super().__init__(navigator)
        self._roster = Roster(self.classroom, self._look_at)
        self._ballot: Ballot | None = None
        self._activity, self._shows_tiles = self.classroom.activity, False
        self.follow()
        self._put_a_question()

    def follow(self) -> None:
        self._roster.follow()
        if self._activity is not self.classroom.activity:
            self._activity, self._ballot, self._shows_tiles = self.classroom.activity, None, False
        if poll := self._activity.poll():
            self._ballot = self._ballot or Ballot(self, poll)
            self._ballot.follow(poll)

    def attempt(self, action: Action) -> None:
        super().attempt(action)
        self._put_a_question()

    def _put_a_question(self) -> None:
        while self.teacher.questions and not self.dialogs.current:
            self.teacher.questions.pop(0)(self.dialogs)
        if not self.dialogs.current:
            self.classroom.admissions.begin()

    @property
    def _is_waiting(self) -> bool:
        return self.classroom.activity.is_waiting

    @property
    def _shows_pupils(self) -> bool:
        return self._ballot is None or self._shows_tiles

    @property
    def _has_a_grid(self) -> bool:
        return len(self.classroom.activity.lessons()) > 1

    # What the teacher can do

    def _look_at(self, pupil: Pupil) -> None:
        self._roster.cursor = pupil
        if self._is_waiting:
            self._ask_about()
        else:
            self.navigator.open_screen(CloseUpScreen(self.teacher, self._roster))

    def _ask_about(self) -> None:
        if pupil := self._roster.cursor:
            ask_about(pupil, self.teacher, self.dialogs)

    def _choose_activity(self) -> None:
        self.navigator.open_screen(ActivityScreen(self.teacher))

    def _show_command(self) -> None:
        self.navigator.open_screen(JoinScreen(self.teacher))

    def _change_the_view(self) -> None:
        self._shows_tiles = not self._shows_tiles

    def _show_term(self) -> None:
        self.navigator.open_screen(TermScreen(self.teacher))

    def _show_past_games(self) -> None:
        self.navigator.open_screen(PastGamesScreen(self.teacher))

    def _ask_for_results_file(self) -> None:
        class_actions.ask_for_results_file(self.teacher, self.dialogs)

    def _actions(self) -> list[BoardAction]:
        """The possible actions, in the order of their buttons. A narrow window shows the first."""
        step, has_pupils = self.classroom.activity.next_step(), bool(self._roster.cursor)
        pause, help_switch, hiding, door, approval = self.switches()
        if self._ballot:
            view = "The board" if self._shows_tiles else "The pupils"
        else:
            view = "The grid" if self._shows_tiles else "The tiles"
        lists_pupils = has_pupils and self._shows_pupils
        activity = "Choose an activity" if self._is_waiting else "Activity"
        can_sort = lists_pupils and not self._is_waiting
        actions = [
            BoardAction(activity, self._choose_activity, "c"),
            pause,
            BoardAction(view, self._change_the_view, "v", bool(self._ballot or self._has_a_grid)),
            help_switch,
            BoardAction("Lessons so far", self._show_term, "f"),
            BoardAction("Past games", self._show_past_games, "y"),
            hiding,
            door,
            BoardAction("Stuck first", self._roster.put_the_stuck_first, "t", can_sort),
            BoardAction("How to join", self._show_command, "b"),
            BoardAction("This pupil", self._ask_about, "e", lists_pupils),
            approval,
        ]
        if step:
            actions.insert(0, BoardAction(step.label, entry_for(step, self.dialogs).action, "n"))
        return [action for action in actions if action.possible]

    def _show_actions(self) -> None:
        rename = partial(class_actions.ask_for_a_name, self.teacher, self.dialogs)
        rest = [
            BoardAction("Let pupils in", self.show_register, "l"),
            BoardAction("Write the workbook", self.teacher.write_workbook, "w"),
            BoardAction("Rename the class", rename, "m"),
            BoardAction("Results file", self._ask_for_results_file, "r"),
            BoardAction("Settings", self.navigator.show_settings),
            BoardAction("End the class", self.navigator.quit, "q"),
        ]
        self.dialogs.ask("The class", as_entries([*self._actions(), *rest]))

    @property
    def _enter_presses_a_button(self) -> bool:
        """Whether Enter presses the first button, instead of opening the pupil under the cursor."""
        return self._is_waiting or not self._shows_pupils

    def use_key(self, key: Key) -> bool:
        return key.name == "m" or (self._shows_pupils and self._roster.press(key))

    def scroll_by(self, lines: int) -> None:
        if self._shows_pupils:
            self._roster.move_down(lines)

    def commands(self) -> list[Command]:
        actions, pupil = self._actions(), self._roster.cursor
        own = [Command(each.key, "", each.run, shown=False) for each in actions]
        if pupil and self._shows_pupils:
            own += [Command("↑↓←→", "choose"), Command("e", "this pupil", self._ask_about, 4)]
        if self._enter_presses_a_button:
            own.insert(0, Command("enter", actions[0].title.lower(), actions[0].run, 2))
        elif pupil:
            own.insert(-1, Command("enter", "look", lambda: self._look_at(pupil), 3))
        more = Command("g", "more", self._show_actions, 1)
        return [*own, more, *super().commands(), Command("q", "quit", self.navigator.quit, 2)]

    # Drawing

    def heading(self) -> Heading:
        activity = self.classroom.activity
        here = f"{self.classroom.stored.name}: {len(self.classroom.present)} here"
        return Heading(activity.heading, activity.subject, ", ".join([here, *self.switch_words]))

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner = width - 2
        top, foot = self._top(inner, height), [*self._news(inner), self._buttons(inner)]
        room = max(height - len(top) - len(foot), 1)
        lines = [*top, *exactly(room, self._body(inner, room)), *foot]
        if self._roster.has_lit_tiles:
            self.follow_within(LIT_SECONDS / 2)
        return indent(lines, 1)

    def _top(self, width: int, height: int) -> list[Line]:
        classroom, is_paused = self.classroom, self.classroom.switches.is_paused
        command, url = ways_in(self.teacher)
        join = aimed([Span(url or command, "accent bold")], self._show_command)
        for_terminals = [Span(f"or {command}" if url else "", "soft")]
        both = row(join, for_terminals if url else [])
        paused = [badge("Paused: eyes on the board", "marked")] if is_paused else []
        if self._is_waiting:
            return [
                spread(
                    paused, first_to_fit(width, both, join) if self.dialogs.floating else [], width
                )
            ]
        is_large = height >= HUGE_HEIGHT and width >= LARGE_WIDTH and self._shows_pupils
        if is_large and not self.appearance.terminal.ascii:
            how = "To join, open" if url else "To join, type"
            heading = Span(how, "soft")
            if self.teacher.network.is_local:
                heading = Span("On this computer only", "bad")
            aside = [paused or [heading], join, for_terminals]
            room = width - max(map(width_of, aside)) - 3
            left = exactly(3, figures.in_large(figures.figures(classroom), room))
            return [[], *(spread(*pair, width) for pair in zip(left, aside, strict=True))]
        counts = paused or (
            figures.in_badges(figures.figures(classroom), width - 1) if self._shows_pupils else []
        )
        way_in = first_to_fit(width - width_of(counts) - 1, both, join)
        lines: list[Line] = [spread(counts, way_in, width)]
        if height >= ROOMY_BODY and self._shows_pupils:
            lines.append(spread([], for_terminals if way_in is join else [], width))
        return lines

    def _body(self, width: int, height: int) -> list[Line]:
        if self._ballot and not self._shows_tiles:
            return self._ballot.lines(width, height)
        if self._is_waiting:
            return self._gathering(width, height)
        if self._has_a_grid and self._roster.cursor and not self._shows_tiles:
            grid = LessonGrid(self.classroom.activity.lessons(), self.appearance, shows_states=True)
            return self._roster.grid_lines(grid, width, height)
        standings = self.classroom.activity.standings()
        if standings is None or width < _WIDTH_FOR_STANDINGS:
            return self._pupils_and_command(width, height)
        side = _WIDE_STANDINGS if width >= _WIDTH_FOR_WIDE_STANDINGS else _NARROW_STANDINGS
        pupils = exactly(height, self._pupils_and_command(width - side - 1, height))
        tables = [fill(line, width - side) for line in pupils]
        return beside(
            tables, standings_card(self.classroom, self._roster.names, standings, side, height), 0
        )

    def _gathering(self, width: int, height: int) -> list[Line]:
        """How to join, above the pupils. In a low window they stand beside the QR code too."""
        code = code_to_scan(self.teacher, width, height)
        if code and height < _HEIGHT_FOR_PUPILS_BENEATH_THE_CODE:
            across = width - width_of(code[0])
            words = [*invitation_words(self.teacher, across, height * 3 // 5), []]
            return beside(code, [*words, *self._pupils(across, height - len(words))], 0)
        panel = invitation(
            self.teacher, width, max(height * 7 // 10 if code else height * 2 // 3, 3)
        )
        above = [*blank(min((height - len(panel)) // 6, 0 if code else 3)), *panel, []]
        return [*above, *self._pupils(width, height - len(above))]

    def _pupils(self, width: int, height: int) -> list[Line]:
        return self._roster.lines(width, height, self.appearance, animated=self.navigator.animated)

    def _pupils_and_command(self, width: int, height: int) -> list[Line]:
        """The pupils, and the command to join with in any room that they leave."""
        lines = self._pupils(width, height)
        spare, most = height - len(lines), _LINES_FOR_A_MODEST_COMMAND if lines else height
        if self.classroom.switches.door_is_open and (spare >= _LINES_FOR_THE_COMMAND or not lines):
            lines += middle(invitation(self.teacher, width, min(spare, most)), spare)
        return lines

    def _news(self, width: int) -> list[Line]:
        """Who waits, the latest message or news, and where the results are written."""
        classroom, waiting = self.classroom, len(self.classroom.admissions.waiting)
        news: Line = [self.message]
        if classroom.news and not self.message.text:
            pupil, words = classroom.news
            news = [Span(f"{classroom.shown_name(pupil)} {words}.", "marked")]
        if waiting:
            call = badge(f"{waiting} waiting to be let in: press r", "accent")
            news = row(aimed([call], self.show_register), news)
        if trouble := class_actions.trouble_lines(self.teacher, self.dialogs, width):
            return [news, *trouble]
        if self.message.text and width_of(news) > width // 3:
            return at_least(1 if width >= LARGE_WIDTH else 2, flow(news, width))
        path = class_actions.short_path(classroom.recorder.file.name, width - len("Results: "))
        file = [Span(f"Results: {path}", "soft", self._ask_for_results_file)]
        has_one_line = width >= LARGE_WIDTH and width_of(file) < width * 2 // 3
        return [spread(news, file, width)] if has_one_line else [news, file]

    def _buttons(self, width: int) -> Line:
        """As many of the buttons as fit."""
        buttons: list[Line] = []
        for at, action in enumerate(self._actions()):
            is_main = at == 0 and self._enter_presses_a_button
            buttons.append(button(action.title, action.run, key=action.key, main=is_main))
            width -= width_of(buttons[-1])
            if width < 0:
                return row(*buttons[:-1])
            width -= 1  # The space before the next.
        return row(*buttons)
