"""What the teacher can do about one pupil."""

from __future__ import annotations

from functools import partial

from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.tournament import Tournament
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.picker import Entry


def ask_about(pupil: Pupil, classroom: Classroom, dialogs: Dialogs) -> None:
    name, activity = classroom.shown_name(pupil), classroom.activity

    def rename() -> None:
        typed = "" if classroom.switches.hides_names else pupil.name
        words = "They must give this name if they drop and come back."
        dialogs.prompt(f"Rename {name}", partial(classroom.rename, pupil), words, typed)

    def remove() -> None:
        words = "They lose their place. To keep them from joining again, close the door too."
        yes = Entry("Yes, remove", partial(classroom.remove, pupil), key="y")
        dialogs.ask(f"Remove {name}?", [yes], words)

    entries = [Entry("Rename", rename, key="r")]
    if pupil.is_here:
        entries.append(
            Entry("Count as dropped, to rejoin", partial(classroom.drop, pupil), key="f")
        )
    entries.append(Entry("Remove from the class", remove, key="x"))
    if isinstance(activity, Tournament) and (game := activity.game_to_settle(pupil)):
        settle = partial(_ask_to_settle, activity, game, classroom, dialogs)
        entries.insert(0, Entry("Settle their game", settle, key="e"))
    dialogs.ask(name, entries)


def _ask_to_settle(
    tournament: Tournament, game: ClassGame, classroom: Classroom, dialogs: Dialogs
) -> None:
    names = [*map(classroom.shown_name, game.pupils), "The computer"][:2]
    entries = [
        Entry(f"{name} wins", partial(tournament.settle, game, seat), key=str(seat + 1))
        for seat, name in enumerate(names)
    ]
    entries.append(Entry("A draw", partial(tournament.settle, game, None), key="3"))
    dialogs.ask("Settle the game", entries)
