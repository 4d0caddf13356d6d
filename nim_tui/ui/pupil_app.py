"""One pupil's app. It shows the place that the class has for them, and follows it."""

from collections.abc import Callable
from functools import partial

from textual.driver import Driver

from nim_tui.classroom.admissions import Knock, Wait
from nim_tui.classroom.class_chair import ClassChair
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.places import (
    AtGame,
    Chaperone,
    ChoosingSides,
    Place,
    Roaming,
    Studying,
    Waiting,
)
from nim_tui.classroom.pupil import Pupil
from nim_tui.game import AnyGame, GameError
from nim_tui.hosting.connection import Connection, LaunchRequest
from nim_tui.hosting.identity import Identity
from nim_tui.hosting.player import Player
from nim_tui.hosting.refusal import Refused
from nim_tui.store import Saved
from nim_tui.store.settings import HELP_IS_OFF, Settings
from nim_tui.study.practice import Practice
from nim_tui.study.topic import Topic
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.lines import Line, Span, spread
from nim_tui.ui.kit.scheduler import Scheduler
from nim_tui.ui.screens.base import AppScreen
from nim_tui.ui.screens.game.board import BoardScreen
from nim_tui.ui.screens.learn.drill import DrillScreen, screen_for
from nim_tui.ui.screens.lobby.lobby import LobbyScreen
from nim_tui.ui.screens.pupil.board import ClassBoardScreen
from nim_tui.ui.screens.pupil.name import NameScreen
from nim_tui.ui.screens.pupil.sides import SidesScreen
from nim_tui.ui.screens.pupil.waiting import WaitingScreen, curtain
from nim_tui.ui.visitor_app import VisitorApp


class PupilApp(VisitorApp, inherit_bindings=False):
    """A visitor's app that the class steers, through the `PupilScreen` protocol."""

    may_rename = False

    def __init__(
        self,
        classroom: Classroom,
        player: Player,
        connection: Connection,
        terminal: Terminal,
        request: LaunchRequest,
        make_driver: Callable[..., Driver] | None = None,
        *,
        display: LaunchRequest,
    ) -> None:
        """The pupil's own `request` is ignored: every screen uses the teacher's `display` flags."""
        super().__init__(classroom, player, connection, terminal, display, make_driver)
        self.classroom = classroom
        self._name_screen: NameScreen | None = None
        self.pupil: Pupil | None = None
        self._knock: Knock | None = None
        self._place: Place | None = None
        self._is_due_to_follow = False
        self._is_yet_to_be_recognised = terminal.browser

    # Joining

    def begin(self) -> None:
        self._scheduler = Scheduler(self.fail)
        self.connection.keep_alive()
        self._name_screen = NameScreen(self, self._ask_for_a_place, self._why_waiting)
        self._follow()
        if self.page is None:
            self.go(self._name_screen)

    def on_unmount(self) -> None:
        if hasattr(self, "_scheduler"):
            self._scheduler.close()

    @property
    def identity(self) -> Identity:
        return self.connection.identity

    def _be_recognised(self, screen: NameScreen) -> None:
        """A browser needs no name if it was a pupil's today. On a new day, it asks."""
        admissions = self.classroom.admissions
        known = admissions.recognise(self)
        self._is_yet_to_be_recognised = not admissions.have_begun
        if known and known.is_sure:
            screen.fill_in(known.name)
            self._knock = admissions.knock(self, known.name)
        elif known:
            screen.ask_whether(known.name)

    def _hand_the_browser_on(self) -> None:
        if self.pupil:
            self.classroom.register.proofs.distrust(self.pupil.number, self.identity)
        self.connection.start_over()

    def name_tag(self, width: int) -> list[Line]:
        if not (self.pupil and self.terminal.browser):
            return []
        name = [Span(f" {self.pupil.name}", "soft")]
        return [spread(name, button("Not you?", self._hand_the_browser_on), width)]

    def _ask_for_a_place(self, name: str) -> None:
        self._is_yet_to_be_recognised = False
        if self.pupil is None and not (self._knock and self._knock.pupil):
            try:
                self._knock = self.classroom.admissions.knock(self, name)
            except Refused as refusal:
                self.connection.note_refusal(refusal.cause)
                raise
        self._follow()

    def _why_waiting(self) -> Wait | None:
        admissions = self.classroom.admissions
        if self._knock in admissions.waiting and self._knock:
            return admissions.reason_for(self._knock)
        return None

    def _follow_the_knock(self) -> None:
        if self._is_yet_to_be_recognised and self._name_screen and not self.player.gone:
            self._be_recognised(self._name_screen)
        knock, screen = self._knock, self._name_screen
        if knock is None or screen is None:
            return
        if knock.pupil:
            self._name_screen = None
            self._become(knock.pupil)
            return
        if knock.refusal:
            self._knock = None
            screen.show_refusal(knock.refusal)
        screen.update()

    def _become(self, pupil: Pupil) -> None:
        self.pupil, self.store, self._place = pupil, pupil.store, None
        self.settings = Settings(self.store, self.appearance.theme)
        self.appearance = self._chosen_appearance()

    def check_alive(self) -> None:
        self.connection.check_alive()

    def send_away(self, reason: str) -> None:
        self.connection.end(reason, 1)

    # Following the class

    def follow(self) -> None:
        if not self._is_due_to_follow:
            self._is_due_to_follow = True
            self._scheduler.soon(self._follow)

    def _follow(self) -> None:
        self._is_due_to_follow = False
        if self.pupil is None:
            self._follow_the_knock()
        if self.pupil and self.pupil.merged_into:
            self._become(self.pupil.merged_into)
        pupil, classroom = self.pupil, self.classroom
        if pupil is None or pupil.screen is not self or classroom.is_dismissed:
            return
        if self._pages and not self._pages[-1].is_mounted:
            # However fast the teacher changes things, a pupil has only one screen waiting to open.
            self._is_due_to_follow = True
            self._pages[-1].call_later(self._follow)
            return
        self.curtain = partial(curtain, self.appearance) if classroom.switches.is_paused else None
        help_has_changed = self.has_help != classroom.helps
        self.settings.allow_help(classroom.helps)
        old, place = self._place, classroom.activity.place_of(pupil)
        self._place = place
        if isinstance(place, Waiting) and self._pages and isinstance(self._pages[0], WaitingScreen):
            self._pages[0].waiting = place
        elif place != old:
            self._go_to(place, pupil)
            return
        if help_has_changed:
            self._note_help()
        self._pages[-1].update()

    def _go_to(self, place: Place, pupil: Pupil) -> None:
        match place:
            case Waiting():
                self.go(WaitingScreen(self, pupil, place))
            case AtGame(game, chair_for):
                self._show_game(chair_for(game, pupil, self.settings.aids))
            case ChoosingSides():
                self.go(SidesScreen(self, place, pupil))
            case Studying(practice, topic):
                self.go(screen_for(self, practice, topic))
            case Roaming(chaperone):
                self._go_on_with_free_play(chaperone, pupil)

    def _show_game(self, chair: ClassChair) -> None:
        """Show a game. Its screen is reused, since 200 new ones take seconds to build."""
        kind = chair.game.board
        if not self.is_screen_installed(kind):
            self.install_screen(screen := ClassBoardScreen(self, chair), kind)
            self.go(screen)
            return
        screen = self.get_screen(kind, ClassBoardScreen)
        with self.batch_update():
            self.close_all()
            screen.reopen()
            screen.sit(chair)
            self.open_screen(screen)

    def _note_help(self) -> None:
        """Apply a change of help: close a review or any other screen on top, and renew the rest."""
        with self.batch_update():
            while len(self._pages) > 1:
                self.back()
        if self.has_menu and not isinstance(self._pages[0], BoardScreen | LobbyScreen):
            self.show_menu()
        else:
            self._pages[0].note_help()

    def show_instructions(self, game: AnyGame | None = None, *, strategy: bool = True) -> None:
        super().show_instructions(game or self.classroom.activity.rules, strategy=strategy)

    # Free play

    @property
    def _free_play(self) -> Chaperone | None:
        place = self._place
        return place.chaperone if isinstance(place, Roaming) and self.pupil else None

    @property
    def has_menu(self) -> bool:
        return self._free_play is not None

    def _go_on_with_free_play(self, free_play: Chaperone, pupil: Pupil) -> None:
        self.player.get_up()
        left_off_at = free_play.left_off_at(pupil)
        if isinstance(left_off_at, Studying) and self.has_help:
            self._go_to(left_off_at, pupil)
        elif isinstance(left_off_at, Saved):
            self.resume(left_off_at)
        elif place := self.lobby.seat_after_a_drop(self.player):
            self.go_back_to(*place)
        else:
            self.show_menu()

    def show_menu(self) -> None:
        if self.has_menu:
            super().show_menu()
        elif len(self._pages) > 1:
            self.back()

    def show_lessons(self) -> None:
        if self.has_menu and self.has_help:
            super().show_lessons()

    def practice_of(self, topic: Topic) -> Practice:
        if not (self._free_play and self.pupil and self.has_help):
            raise GameError(HELP_IS_OFF)
        return self._free_play.study(self.pupil, topic)

    def open_screen(self, screen: AppScreen) -> None:
        super().open_screen(screen)
        self._tell_free_play()

    def back(self) -> None:
        super().back()
        self._tell_free_play()

    def _tell_free_play(self) -> None:
        if self._free_play and self.pupil:
            if not isinstance(self._pages[0], DrillScreen):
                self._free_play.stop_studying(self.pupil)
            self._free_play.note_screen(self.pupil)
