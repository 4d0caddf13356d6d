"""A host whose visitors are one class: who is in it, and what the teacher has set."""

import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.class_chair import TeacherChair
from nim_tui.classroom.pupil import Pupil, PupilScreen, read_name
from nim_tui.classroom.recorder import ClassRecorder
from nim_tui.classroom.report import STUCK_SECONDS, Mood, Report
from nim_tui.classroom.results import ResultRow, ResultsFile
from nim_tui.classroom.stored_class import StoredClass
from nim_tui.classroom.switches import Switches
from nim_tui.game import GameError
from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.hosting.player import Player
from nim_tui.hosting.refusal import Refused
from nim_tui.text import look_alike, quote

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

    def __init__(self, folder: Path, results: ResultsFile, *, helps: bool = True) -> None:
        super().__init__(LIMITS)
        self.recorder = ClassRecorder(folder, results, self.note)
        self.switches = Switches(helps=helps)
        self.pupils: dict[int, Pupil] = {}
        self.activity = Activity(self)
        self.listeners: set[Callable[[], None]] = set()
        """The console's pages, which hear of every change."""
        self.news: tuple[Pupil, str] | None = None
        """The latest coming or going, as a pupil and the words that follow their name."""
        self._reports: dict[Pupil, Report] = {}
        self._last_number = 0
        self._went_on_at = 0.0
        self.is_dismissed = False

    def open(self, activity: Activity, port: int) -> None:
        """Start a new class, which is listening on this port."""
        self.switch(self.switches)
        self.begin(activity)
        self.recorder.open(port)

    def begin(self, activity: Activity) -> None:
        """Close the current activity, and begin this one."""
        self.activity.close()
        self.activity, self.news = activity, None
        self.recorder.begin_activity(activity.name, activity.own_entries())
        activity.begin()
        self.refresh_screens(*self.pupils.values())

    def take_over(self, stored: StoredClass, results: ResultsFile) -> None:
        """Become an earlier class, in place of this one. Whoever is here joins it by name."""
        old, screens = self.pupils, [pupil.screen for pupil in self.present]
        pupils = self.pupils = stored.pupils(self.recorder.journal)
        try:  # Before anything changes, since it may be damaged.
            activity = stored.activity(self)
        finally:
            self.pupils = old
        self.activity.close()
        for pupil in old.values():
            if pupil.player:
                pupil.player.get_up()
                pupil.player.key = None
            pupil.player = pupil.screen = None
            pupil.store.close()
        self.pupils, self._last_number, self.activity = pupils, stored.last_number, activity
        self.switches, self.news, self._reports = stored.switches, None, {}
        self.recorder.go_on_from(stored, results)
        activity.begin()
        self.note()
        for screen in filter(None, screens):
            screen.join_again()

    def dismiss(self) -> None:
        """End the class. From now on nothing changes, so that it can be resumed as it stood."""
        if not self.is_dismissed:
            self.activity.close()
            self.is_dismissed = True
            self.recorder.close()

    def close(self) -> None:
        self.dismiss()
        for pupil in self.pupils.values():
            pupil.store.close()
        super().close()

    # What an activity may ask: see `ClassroomView`

    @property
    def helps(self) -> bool:
        return self.switches.helps

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.is_here]

    def keep(self, entries: Mapping[str, object], rows: Sequence[ResultRow] = ()) -> None:
        self.recorder.keep_for_activity(entries, rows)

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

    def _named(self, name: str) -> Pupil | None:
        return next((each for each in self.pupils.values() if look_alike(each.name, name)), None)

    def join(self, player: Player, text: str, screen: PupilScreen) -> Pupil:
        """Enrol a new pupil, or give the player the place of an absent pupil of that name."""
        name = read_name(text)
        pupil = self._named(name)
        if self.is_dismissed or player.gone:
            raise GameError("The class has ended.")
        if pupil and pupil.is_here:
            words = "Add a letter of your surname. If it is you who dropped, tell the teacher."
            raise Refused(f"{quote(pupil.name)} is here already. {words}", "a name in use")
        news = "is back" if pupil else "has joined"
        pupil = pupil or self._enrol(name)
        self.news = (pupil, news)
        pupil.player, pupil.screen = player, screen
        player.name, player.store = pupil.name, pupil.store
        player.key = player.user = pupil.key
        self.activity.arrive(pupil)
        self.note(pupil)
        return pupil

    def _enrol(self, name: str) -> Pupil:
        if not self.switches.door_is_open:
            words = "The teacher has closed the door. Only a name that was here can come back."
            raise Refused(words, "the door is closed")
        if len(self.pupils) >= MOST_PUPILS:
            raise Refused(f"The class is full: it takes {MOST_PUPILS}.", "the class is full")
        number = self._last_number = self._last_number + 1
        pupil = self.pupils[number] = Pupil(number, name, self.recorder.journal.store_of(number))
        self.recorder.keep({f"pupil/{number}": name})
        if self.recorder.defers_to_earlier:
            self.recorder.become_the_latest()
        return pupil

    def _pupil_of(self, player: Player) -> Pupil | None:
        return next((each for each in self.pupils.values() if each.key == player.key), None)

    def see_off(self, player: Player, *, dropped: bool) -> None:
        # To the lobby a pupil who quits has dropped too, since they may well be back.
        super().see_off(player, dropped=True)
        pupil = self._pupil_of(player)
        if pupil and pupil.player is player:
            pupil.player = pupil.screen = None
            self.news = (pupil, "has dropped" if dropped else "has left")
            if not self.is_dismissed:
                self.activity.depart(pupil)
            self.note(pupil)

    def farewell(self, player: Player | None = None) -> str:
        return "The class has ended."

    def way_back(self, player: Player) -> str:
        pupil = self._pupil_of(player)
        return f"Your place is kept: come back as {quote(pupil.name)}." if pupil else ""

    # What the teacher can do

    def switch(self, switches: Switches) -> None:
        old, self.switches = self.switches, switches
        self.recorder.keep({"switches": switches._asdict()})
        if old.is_paused and not switches.is_paused:
            self._went_on_at = time.monotonic()
        if old.helps != switches.helps:
            self.activity.note_help()
        is_seen = (old.helps, old.is_paused) != (switches.helps, switches.is_paused)
        self.refresh_screens(*self.pupils.values() if is_seen else ())

    def rename(self, pupil: Pupil, text: str) -> None:
        name = read_name(text)
        if self._named(name) not in (None, pupil):
            raise GameError("Another pupil has that name.")
        pupil.name = name
        if pupil.player:
            pupil.player.name = name
        self.recorder.keep({f"pupil/{pupil.number}": name})
        self.activity.note_name(pupil)
        self.refresh_screens(pupil)

    def drop(self, pupil: Pupil) -> None:
        """End a pupil's connection that has gone silent, so that they can come back at once."""
        if pupil.screen:
            pupil.screen.send_away("The teacher has ended this connection.")
            self.news = (pupil, "has dropped")

    def remove(self, pupil: Pupil) -> None:
        """Remove a pupil. Their rows stay in the results, and their name is free again."""
        if self.pupils.pop(pupil.number, None) is None:
            return
        screen, pupil.player, pupil.screen = pupil.screen, None, None
        self.recorder.keep({f"pupil/{pupil.number}": None})
        if screen:
            screen.send_away("The teacher has removed you from the class.")
        self.activity.remove(pupil)
        pupil.store.close()
        self.news = (pupil, "was removed")
        self.note(pupil)

    # What the teacher can see

    def shown_name(self, pupil: Pupil) -> str:
        return f"Pupil {pupil.number}" if self.switches.hides_names else pupil.name

    def report(self, pupil: Pupil) -> Report:
        if pupil not in self._reports:
            self._reports[pupil] = self.activity.report(pupil)
        return self._reports[pupil]

    def silence(self, pupil: Pupil) -> float | None:
        """The seconds since the last move on their board. A pause sets the clocks back."""
        since = self.report(pupil).since
        if since is None or self.switches.is_paused:
            return None
        return time.monotonic() - max(since, self._went_on_at)

    def mood(self, pupil: Pupil) -> Mood:
        if not pupil.is_here:
            return Mood.DROPPED
        report = self.report(pupil)
        is_silent = report.is_due and (self.silence(pupil) or 0) >= STUCK_SECONDS
        return Mood.STUCK if is_silent else report.mood

    def look_at(self, pupil: Pupil) -> TeacherChair | None:
        """A chair from which the teacher can watch the pupil's table, if they are at one."""
        report = self.report(pupil)
        if report.table is None:
            return None
        own = report.plays_as or self.shown_name(pupil)
        other = self.shown_name(report.opponent) if report.opponent else None
        names = (other, own) if report.seat else (own, other)
        return TeacherChair(report.table, names, verdicts=self.helps)
