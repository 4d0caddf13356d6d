"""A host whose visitors are one class: who is in it, and what the teacher has set."""

import time
from collections.abc import Callable

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.admissions import Admissions
from nim_tui.classroom.class_chair import TeacherChair
from nim_tui.classroom.pupil import LONGEST_NAME, Pupil, PupilScreen, by_name, read_name
from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.record.rows import ACTIVITY_TABLES, ClassRow, Switches
from nim_tui.classroom.record.stored_class import StoredClass
from nim_tui.classroom.register import Register
from nim_tui.classroom.report import STUCK_SECONDS, Mood, Report
from nim_tui.game import GameError
from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.hosting.player import Player
from nim_tui.hosting.refusal import Refused
from nim_tui.text import quote

MOST_PUPILS = 200
LIMITS = ServerLimits(
    players=MOST_PUPILS + 50,  # Some are still typing a name.
    idle_seconds=float("inf"),
    logins=MOST_PUPILS + 50,  # All may be reading the question about the host key at once.
    hold_seconds=3600,
    # A silent link is dropped after 50 s. More probes would keep an idle class of 200 busy.
    probe_seconds=25,
    unanswered_probes=1,
)


class Classroom(Host):
    """A method that cannot do what is asked raises GameError with the reason."""

    keeps_saves = takes_codes = False

    # Visitors can connect before the teacher has chosen a class. `opening.py` then sets these.
    stored: StoredClass
    recorder: ClassRecorder
    register: Register
    row: ClassRow

    def __init__(self) -> None:
        super().__init__(LIMITS)
        self.has_a_class = self.is_dismissed = False
        self.admissions = Admissions(self)
        self.switches = Switches()
        self.activity = Activity(self)
        self.listeners: set[Callable[[], None]] = set()
        """The console's pages, which hear of every change."""
        self.news: tuple[Pupil, str] | None = None
        """The latest coming or going, as a pupil and the words that follow their name."""
        self._reports: dict[Pupil, Report] = {}
        self._went_on_at = 0.0

    def begin(self, activity: Activity) -> None:
        """End the current activity, and begin this one."""
        with self.recorder.together():
            self._note_the_stuck(*self.present)
            self.activity.close()
            self.recorder.close_results()
            self.recorder.forget_all(*ACTIVITY_TABLES)
            self.activity, self.news = activity, None
            self.recorder.keep(*activity.own_rows())
            activity.begin()
        self.refresh_screens(*self.pupils.values())

    def _note_the_stuck(self, *pupils: Pupil) -> None:
        """Even a pupil who never found a first move belongs in the record."""
        for pupil in pupils:
            if self.mood(pupil) is Mood.STUCK:
                self.activity.note_stuck(pupil)

    def note_as_held(self) -> None:
        """Make this the latest class, which --resume and `report` mean."""
        self.row = self.row._replace(held_at=time.time())
        self.recorder.keep(self.row)

    @property
    def shown_address(self) -> str:
        return self.switches.address

    def note_ports(self, port: int, web_port: int = 0) -> None:
        self.row = self.row._replace(port=port, web_port=web_port)
        self.recorder.keep(self.row)

    def dismiss(self) -> None:
        """End the class. From now on nothing changes, so that it can be resumed as it stood."""
        if self.has_a_class and not self.is_dismissed:
            self._note_the_stuck(*self.present)
            self.activity.close()
            self.recorder.end()
        self.is_dismissed = True

    def close(self) -> None:
        self.dismiss()
        for pupil in self.pupils.values():
            pupil.store.close()
        if self.has_a_class:
            self.stored.release()
        super().close()

    def is_all_stored(self) -> bool:
        """Try the disk once more, and say whether it has everything."""
        self.recorder.catch_up()
        stores = [pupil.store for pupil in self.pupils.values()]
        return not self.recorder.trouble and all(each.catch_up() for each in stores)

    # What an activity may ask: see `ClassroomView`

    @property
    def helps(self) -> bool:
        return self.switches.helps

    @property
    def pupils(self) -> dict[int, Pupil]:
        return self.register.pupils if self.has_a_class else {}

    @property
    def attending(self) -> list[Pupil]:
        return by_name(pupil for pupil in self.pupils.values() if pupil.is_attending)

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.is_here]

    def note(self, *pupils: Pupil) -> None:
        for pupil in pupils:
            self._reports.pop(pupil, None)
        for listener in list(self.listeners):
            listener()

    def refresh_screens(self, *pupils: Pupil) -> None:
        self.note(*pupils)
        for pupil in pupils:
            if pupil.screen:
                pupil.screen.follow()

    # Coming and going

    def enrol(self, name: str) -> Pupil:
        """Add a pupil. In a full class, one who has done nothing and is not here makes room."""
        if len(self.pupils) >= MOST_PUPILS:
            idle = (each for each in self.pupils.values() if not (each.is_here or each.has_work))
            if (spare := next(idle, None)) is None:
                raise Refused(f"The class is full: it takes {MOST_PUPILS}.", "the class is full")
            self.remove(spare)
        if not self.row.held_at:
            self.note_as_held()
        return self.register.enrol(name)

    def give_place(self, pupil: Pupil, screen: PupilScreen, *, is_new: bool) -> None:
        with self.recorder.together():
            if pupil.screen:
                self.register.proofs.distrust(pupil.number, pupil.screen.identity)
                self._send_away(pupil, "The teacher has let someone else in under this name.")
            self.news = (pupil, self._arrival_in_words(pupil, is_new=is_new))
            self.register.proofs.note(pupil.number, screen.identity)
            self.register.note_attendance(pupil, is_attending=True)
            pupil.connect(screen)
            self.activity.arrive(pupil)
        self.refresh_screens(pupil)

    def _arrival_in_words(self, pupil: Pupil, *, is_new: bool) -> str:
        """While some are absent, a new name may be one of theirs, misspelled."""
        if is_new and any(not each.is_attending for each in self.pupils.values() if each != pupil):
            return "has joined, and is new to the class"
        return "is back" if pupil.is_attending else "has joined"

    def _send_away(self, pupil: Pupil, reason: str) -> None:
        """End a pupil's visit. The visitor has no place to come back to."""
        screen, pupil.screen = pupil.screen, None
        if screen:
            screen.player.user = ""  # Neither the lobby nor `way_back` knows them any more.
            screen.send_away(reason)

    def see_off(self, player: Player, *, dropped: bool) -> None:
        self.admissions.withdraw(player)
        pupil = next((each for each in self.present if each.player is player), None)
        if pupil and not self.is_dismissed:
            self._note_the_stuck(pupil)
        # To the lobby a pupil who quits has dropped too, since they may well be back.
        super().see_off(player, dropped=True)
        if pupil:
            pupil.screen = None
            self.news = (pupil, "has dropped" if dropped else "has left")
            if not self.is_dismissed:
                self.activity.depart(pupil)
                self.admissions.note_departure(pupil)
            self.note(pupil)

    def farewell(self, player: Player | None = None) -> str:
        return "The class has ended."

    def way_back(self, player: Player) -> str:
        for pupil in self.pupils.values():
            if pupil.key == player.key == player.user:
                return f"Your place is kept: come back as {quote(pupil.name, LONGEST_NAME)}."
        return ""

    # What the teacher can do

    def switch(self, switches: Switches) -> None:
        old, self.switches = self.switches, switches
        with self.recorder.together():
            self.recorder.keep(switches)
            if old.is_paused and not switches.is_paused:
                self._went_on_at = time.monotonic()
            if old.helps != switches.helps:
                self.activity.note_help()
            if old.approves_names and not switches.approves_names:
                self.admissions.reconsider()
        is_seen = (old.helps, old.is_paused) != (switches.helps, switches.is_paused)
        self.refresh_screens(*self.pupils.values() if is_seen else ())

    def rename(self, pupil: Pupil, text: str) -> None:
        name = read_name(text)
        if self.register.named(name) not in (None, pupil):
            raise GameError("Another pupil has that name. If they are the same person, merge them.")
        self.register.rename(pupil, name)
        self._show_name(pupil)

    def _show_name(self, pupil: Pupil) -> None:
        if pupil.player:
            pupil.player.name = pupil.short_name
        self.activity.note_name(pupil)
        self.refresh_screens(pupil)

    def drop(self, pupil: Pupil) -> None:
        """End a pupil's connection. They keep their place."""
        if pupil.screen:
            self.news = (pupil, "has dropped")
            pupil.screen.send_away("The teacher has ended this connection.")

    def remove(self, pupil: Pupil) -> None:
        """Remove a pupil. Their results stay in the record, and their name is free again."""
        if pupil.is_removed:
            return
        with self.recorder.together():
            self._send_away(pupil, "The teacher has removed you from the class.")
            self.register.remove(pupil)
            self._end_the_work_of(pupil)
        self.news = (pupil, "was removed")
        self.note(pupil)

    def _end_the_work_of(self, pupil: Pupil) -> None:
        self.recorder.close_results(lambda result: result.pupil == pupil.number)
        self.activity.remove(pupil)
        pupil.store.close()

    def merge(self, pupil: Pupil, other: Pupil) -> None:
        """Make one pupil of two, under the other's name, and in the better of their two places."""
        if pupil is other or pupil.is_removed or other.is_removed:
            raise GameError("Choose two pupils who are in the class.")
        if pupil.is_here and other.is_here:
            raise GameError("Both are connected. If they are one pupil, end one connection first.")
        goes, stays = sorted((pupil, other), key=self._worth_of_place)
        if goes.screen:
            stays.connect(goes.screen)
            goes.screen = None
        with self.recorder.together():
            self.register.merge(goes, stays, kept_name=other.name, lost_name=pupil.name)
            self._end_the_work_of(goes)
            if stays.is_here:
                self.activity.arrive(stays)
            self._show_name(stays)
        self.news = (stays, "has the work of both names now")

    def _worth_of_place(self, pupil: Pupil) -> tuple[int, ...]:
        """An opponent who waits counts most, then the work on a screen, and last the older name."""
        is_awaited = self.activity.is_awaited(pupil)
        is_at_work = pupil.number in self.recorder.pupils_at_work
        return (
            is_awaited,
            is_at_work and pupil.is_here,
            pupil.is_attending,
            is_at_work,
            -pupil.number,
        )

    # What the teacher can see

    def shown_name(self, pupil: Pupil) -> str:
        return f"Pupil {pupil.number}" if self.switches.hides_names else pupil.name

    def shown_at_a_table(self, pupil: Pupil) -> str:
        return self.shown_name(pupil) if self.switches.hides_names else pupil.short_name

    def report(self, pupil: Pupil) -> Report:
        if pupil not in self._reports:
            self._reports[pupil] = self.activity.report(pupil) if pupil.is_attending else Report("")
        return self._reports[pupil]

    def silence(self, pupil: Pupil) -> float | None:
        """The seconds since the last move on their board. A pause sets the clocks back."""
        since = self.report(pupil).since
        if since is None or self.switches.is_paused:
            return None
        return time.monotonic() - max(since, self._went_on_at)

    def mood(self, pupil: Pupil) -> Mood:
        if not pupil.is_here:
            return Mood.DROPPED if pupil.is_attending else Mood.ABSENT
        report = self.report(pupil)
        is_silent = report.is_due and (self.silence(pupil) or 0) >= STUCK_SECONDS
        return Mood.STUCK if is_silent else report.mood

    def look_at(self, pupil: Pupil) -> TeacherChair | None:
        """A chair from which the teacher can watch the pupil's table, if they are at one."""
        report = self.report(pupil)
        if report.table is None:
            return None
        own = report.plays_as or self.shown_at_a_table(pupil)
        other = self.shown_at_a_table(report.opponent) if report.opponent else None
        names = (other, own) if report.seat else (own, other)
        return TeacherChair(report.table, names, verdicts=self.helps)
