"""Whether what a visitor came with shows that they are a certain pupil."""

import time
from typing import NamedTuple

from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.record.rows import ArrivalRow
from nim_tui.hosting.identity import Identity


def today() -> str:
    return time.strftime("%Y-%m-%d")


class LastUser(NamedTuple):
    pupil: int
    came_today: bool


class Proofs:
    """Each way in which a pupil has been let in. One that two pupils share proves nothing.

    A browser is the exception: for one day, it stands for whoever was last let in with it.
    """

    def __init__(self, recorder: ClassRecorder) -> None:
        self._recorder = recorder
        self._arrivals = set(recorder.database.read(ArrivalRow))

    def hold_for(self, pupil: int, identity: Identity) -> bool:
        now = _arrival(pupil, identity)
        if identity.is_a_browser and now in self._arrivals:
            return True  # Whoever used it before, it is this pupil's for the day.
        if now.key:
            alike = [each for each in self._arrivals if each.key == now.key]
            has_come_so = any(each.is_trusted for each in alike)
        else:
            here = (now.day, now.address)
            alike = [each for each in self._arrivals if (each.day, each.address) == here]
            has_come_so = bool(now.address) and now in alike
        return has_come_so and all(each.pupil == pupil for each in alike)

    def last_user_of(self, browser: Identity) -> LastUser | None:
        """The pupil who was last let in with a browser, unless they have since handed it on."""
        key = browser.proof.digest if browser.proof else None
        arrivals = [each for each in self._arrivals if each.key == key and each.is_trusted]
        last = max(arrivals, key=lambda each: each.day, default=None)
        return LastUser(last.pupil, came_today=last.day == today()) if last else None

    def note(self, pupil: int, identity: Identity) -> None:
        arrival = _arrival(pupil, identity)
        last = self.last_user_of(identity) if identity.is_a_browser else None
        if last and last.pupil != pupil:
            self.distrust(last.pupil, identity)
        self._replace(arrival._replace(is_trusted=False), arrival)

    def distrust(self, pupil: int, identity: Identity) -> None:
        """The visitor who came this way was not the pupil, or has gone to another computer."""
        now = _arrival(pupil, identity)
        for each in list(self._arrivals):
            if each == now or (now.key and (each.pupil, each.key) == (pupil, now.key)):
                self._replace(each, each._replace(is_trusted=False))

    def merge(self, pupil: int, into: int) -> None:
        for each in [each for each in self._arrivals if each.pupil == pupil]:
            self._recorder.forget(ArrivalRow, each.pupil, each.day, each.address, each.key)
            self._replace(each, each._replace(pupil=into))

    def _replace(self, old: ArrivalRow, new: ArrivalRow) -> None:
        self._arrivals.discard(old)
        self._arrivals.add(new)
        self._recorder.keep(new)


def _arrival(pupil: int, identity: Identity) -> ArrivalRow:
    address = identity.address if identity.may_go_by_address else ""
    return ArrivalRow(pupil, today(), address, identity.proof.digest if identity.proof else "")
