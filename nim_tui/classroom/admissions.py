"""Who is let into a class at once, and who waits for the teacher."""

import time
from collections.abc import Container
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, Protocol

from nim_tui.classroom.pupil import LONGEST_NAME, Pupil, PupilScreen, read_name
from nim_tui.classroom.record.rows import Switches
from nim_tui.classroom.register import Register
from nim_tui.game import GameError
from nim_tui.hosting.limits import CHECK_SECONDS
from nim_tui.hosting.player import Player
from nim_tui.hosting.refusal import Refused
from nim_tui.names import look_alike
from nim_tui.text import quote


@dataclass(eq=False)
class Knock:
    """A visitor has given a name. It is answered with either a pupil or a refusal."""

    screen: PupilScreen
    name: str
    made_at: float = field(default_factory=time.monotonic)
    pupil: Pupil | None = None
    refusal: str = ""


class Recognised(NamedTuple):
    name: str
    is_sure: bool
    """False on a new day, when the visitor must first be asked."""


class Wait(Enum):
    """Why a visitor waits, in the teacher's words."""

    TOO_EARLY = "the class has not begun"
    NEW = "a new name"
    KNOWN = "has been here before"
    CONNECTED = "is connected already"
    TWICE = "asked for twice"


class AdmittingClass(Protocol):
    """The classroom, as its admissions see it."""

    register: Register
    switches: Switches
    is_dismissed: bool

    def enrol(self, name: str) -> Pupil: ...
    def give_place(self, pupil: Pupil, screen: PupilScreen, *, is_new: bool) -> None: ...
    def note(self, *pupils: Pupil) -> None: ...


class Admissions:
    def __init__(self, classroom: AdmittingClass) -> None:
        self._classroom = classroom
        self.waiting: list[Knock] = []
        self._early: dict[Player, PupilScreen] = {}
        """The browsers that came before the class could tell whose they are."""
        self.have_begun = False
        """Whether the teacher has answered the first screen. Until then, everyone waits."""

    def begin(self) -> None:
        if not self.have_begun:
            self.have_begun = True
            self.reconsider()
            while self._early:
                self._early.popitem()[1].follow()

    def recognise(self, screen: PupilScreen) -> Recognised | None:
        """Whose browser this is. One that is too early is told when to ask again."""
        if not self.have_begun:
            self._early[screen.player] = screen
            return None
        register = self._classroom.register
        last = register.proofs.last_user_of(screen.identity)
        if last is None:
            return None
        pupil = register.pupils.get(last.pupil)
        return Recognised(pupil.name, is_sure=last.came_today) if pupil else None

    def knock(self, screen: PupilScreen, text: str) -> Knock:
        """Ask for the place of this name, or raise GameError if that cannot be had at all."""
        knock = Knock(screen, read_name(text))
        if self._classroom.is_dismissed or screen.player.gone:
            raise GameError("The class has ended.")
        self.withdraw(screen.player)
        if self.have_begun and self._needs_no_teacher(knock):
            self._admit(knock)
        else:
            self.waiting.append(knock)
            self._classroom.note()
        return knock

    def withdraw(self, player: Player) -> None:
        self._early.pop(player, None)
        if knock := next((each for each in self.waiting if each.screen.player is player), None):
            self.waiting.remove(knock)
            self._classroom.note()

    def pupil_for(self, knock: Knock) -> Pupil | None:
        """The pupil whose place is asked for. None for a new name."""
        return self._classroom.register.named(knock.name)

    def _needs_no_teacher(self, knock: Knock) -> bool:
        register, switches = self._classroom.register, self._classroom.switches
        pupil = self.pupil_for(knock)
        if pupil is None:
            if not switches.door_is_open:
                words = "The teacher has closed the door. Only a name that was here can come back."
                raise Refused(words, "the door is closed")
            return not switches.approves_names
        if pupil.screen:
            pupil.screen.check_alive()
            return False
        return register.proofs.hold_for(pupil.number, knock.screen.identity)

    def reconsider(self) -> None:
        """Let in whoever need not wait any longer, now that a rule has changed."""
        for knock in list(self.waiting) if self.have_begun else ():
            try:
                if self._needs_no_teacher(knock):
                    self._admit(knock)
            except GameError as error:
                self._refuse(knock, str(error))
            knock.screen.follow()

    def note_departure(self, pupil: Pupil) -> None:
        """A link has gone. If it was found dead because its pupil has come back, they get in."""
        for knock in list(self.waiting):
            is_recent = time.monotonic() - knock.made_at <= CHECK_SECONDS
            if is_recent and self.pupil_for(knock) is pupil and self._needs_no_teacher(knock):
                self._admit(knock)
                return

    def _admit(self, knock: Knock) -> None:
        known = self.pupil_for(knock)
        knock.pupil = known or self._classroom.enrol(knock.name)
        if knock in self.waiting:
            self.waiting.remove(knock)
        self._classroom.give_place(knock.pupil, knock.screen, is_new=known is None)

    def _refuse(self, knock: Knock, reason: str) -> None:
        self.waiting.remove(knock)
        knock.refusal = reason
        knock.screen.follow()
        self._classroom.note()

    # The teacher's part

    def reason_for(self, knock: Knock) -> Wait:
        if not self.have_begun:
            return Wait.TOO_EARLY
        pupil = self.pupil_for(knock)
        if pupil and pupil.is_here:
            return Wait.CONNECTED
        names = self._classroom.register.names_of(pupil) if pupil else [knock.name]
        others = (each.name for each in self.waiting if each is not knock)
        if any(look_alike(other, name) for other in others for name in names):
            return Wait.TWICE
        return Wait.KNOWN if pupil else Wait.NEW

    def let_in(self, knock: Knock) -> None:
        """Give the visitor the place, and end any connection that holds it now."""
        self._require_waiting(knock)
        self._admit(knock)

    def let_all_in(self, seen: Container[Knock]) -> None:
        """Let in those whom the teacher has seen, unless someone else has or wants the name."""
        waiting = (each for each in self.waiting if each in seen)
        plain = [each for each in waiting if self.reason_for(each) in (Wait.KNOWN, Wait.NEW)]
        for knock in plain:
            self._admit(knock)

    def turn_away(self, knock: Knock) -> None:
        self._require_waiting(knock)
        name = quote(knock.name, LONGEST_NAME)
        self._refuse(knock, f"The teacher did not let you in as {name}. Type another name.")

    def _require_waiting(self, knock: Knock) -> None:
        if knock not in self.waiting:
            raise GameError("They are not waiting any more.")
