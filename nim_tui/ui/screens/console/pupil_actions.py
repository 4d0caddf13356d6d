"""What the teacher can do about one pupil."""

from difflib import SequenceMatcher
from functools import partial

from nim_tui.classroom.pupil import Pupil, by_name
from nim_tui.game import GameError
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.console.past_games import PastGamesScreen
from nim_tui.ui.screens.console.steps import entry_for
from nim_tui.ui.screens.console.teacher import Teacher


def ask_about(pupil: Pupil, teacher: Teacher, dialogs: Dialogs) -> None:
    classroom = teacher.classroom
    name = classroom.shown_name(pupil)

    def rename() -> None:
        typed = "" if classroom.switches.hides_names else pupil.name
        words = "From now on they must give this name when they join."
        dialogs.prompt(f"Rename {name}", partial(classroom.rename, pupil), words, typed)

    def remove() -> None:
        words = "They lose their place, and their results stay in the record."
        words += " To keep them from joining again, close the door too."
        yes = Entry("Yes, remove", partial(classroom.remove, pupil), key="y")
        dialogs.ask(f"Remove {name}?", [yes], words)

    def show_games() -> None:
        teacher.open_screen(PastGamesScreen(teacher, pupil))

    entries = [entry_for(step, dialogs) for step in classroom.activity.steps_about(pupil)]
    entries.append(Entry("Their past games", show_games, key="y"))
    entries.append(Entry("Rename", rename, key="r"))
    entries.append(
        Entry("Merge with another name", partial(_merge, pupil, teacher, dialogs), key="m")
    )
    if pupil.is_here:
        entries.append(Entry("Disconnect", partial(classroom.drop, pupil), key="f"))
    entries.append(Entry("Remove from the class", remove, key="x"))
    dialogs.ask(name, entries)


def _merge(pupil: Pupil, teacher: Teacher, dialogs: Dialogs) -> None:
    classroom, name = teacher.classroom, teacher.classroom.shown_name

    def confirm(other: Pupil) -> None:
        words = (
            f"All the work of {name(pupil)} will count for {name(other)}. This cannot be undone."
        )
        yes = Entry("Yes, merge them", partial(classroom.merge, pupil, other), key="y")
        dialogs.ask("Merge them?", [yes], words, wary=True)

    def likeness(other: Pupil) -> float:
        return SequenceMatcher(None, pupil.name.casefold(), other.name.casefold()).ratio()

    others = by_name(each for each in classroom.pupils.values() if each is not pupil)
    if not others:
        raise GameError("There is no other pupil to merge with.")
    likeliest = max(others, key=likeness)
    others.remove(likeliest)
    entries = [Entry(name(each), partial(confirm, each)) for each in (likeliest, *others)]
    dialogs.ask("Choose the name to keep", entries, f"{name(pupil)} is the same pupil as:")
