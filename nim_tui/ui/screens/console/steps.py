"""The steps that an activity offers the teacher, as entries of the console's dialogs."""

from nim_tui.classroom.overview import Step
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.picker import Entry


def entry_for(step: Step, dialogs: Dialogs) -> Entry:
    def take() -> None:
        if choice := step.take():
            entries = [entry_for(each, dialogs) for each in choice.steps]
            dialogs.ask(choice.title, entries, choice.words)

    return Entry(step.label, take, key=step.key)
