"""An activity in which everybody plays the same start."""

from nim_tui.classroom.activity import Activity, ClassroomView
from nim_tui.classroom.class_chair import ClassChair
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.start import Start
from nim_tui.game import AnyGame
from nim_tui.table import Aids


class GameActivity(Activity):
    """The `Organiser` that its pupils' chairs are given."""

    allows_undo = False

    def __init__(self, classroom: ClassroomView, start: Start) -> None:
        super().__init__(classroom)
        self.start = start

    def own_entries(self) -> dict[str, object]:
        return {"start": self.start.data()}

    @property
    def subject(self) -> str:
        return self.start.words

    @property
    def rules(self) -> AnyGame:
        return self.start.game

    def chair_for(self, game: ClassGame, pupil: Pupil, aids: Aids) -> ClassChair:
        return ClassChair(self, game, pupil, aids)

    def caption(self, pupil: Pupil) -> str:
        """The words for the title bar of this pupil's board."""
        raise NotImplementedError

    def notice(self, pupil: Pupil) -> str:
        """What the pupil should know besides the moves."""
        return ""

    def onward_words(self, pupil: Pupil) -> str:
        """The button that leaves their finished game. Empty if they are to stay and wait."""
        return ""

    def go_on(self, pupil: Pupil) -> None:
        """Act on a press of the button that `onward_words` names."""
