"""What the teacher can do about one pupil."""

from functools import partial

from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.pupil import Pupil
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.console.steps import entry_for


def ask_about(pupil: Pupil, classroom: Classroom, dialogs: Dialogs) -> None:
    name = classroom.shown_name(pupil)

    def rename() -> None:
        typed = "" if classroom.switches.hides_names else pupil.name
        words = "They must give this name if they drop and come back."
        dialogs.prompt(f"Rename {name}", partial(classroom.rename, pupil), words, typed)

    def remove() -> None:
        words = "They lose their place. To keep them from joining again, close the door too."
        yes = Entry("Yes, remove", partial(classroom.remove, pupil), key="y")
        dialogs.ask(f"Remove {name}?", [yes], words)

    entries = [entry_for(step, dialogs) for step in classroom.activity.steps_about(pupil)]
    entries.append(Entry("Rename", rename, key="r"))
    if pupil.is_here:
        drop = partial(classroom.drop, pupil)
        entries.append(Entry("Count as dropped, to rejoin", drop, key="f"))
    entries.append(Entry("Remove from the class", remove, key="x"))
    dialogs.ask(name, entries)
