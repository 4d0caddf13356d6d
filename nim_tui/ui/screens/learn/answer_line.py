"""Where a lesson's question is answered: by typing, with the arrows, or by a click."""

from collections.abc import Callable
from functools import partial

from nim_tui.study.questions import Question
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.editor import BOX_INK
from nim_tui.ui.kit.keys import STEPS, Key
from nim_tui.ui.kit.lines import Line, Span, first_to_fit, gap, row, spread, width_of
from nim_tui.ui.kit.marks import SHY_CARET, TEXT_BOX

_LONGEST = 12
_BOX_WIDTH = 6


class AnswerLine:
    def __init__(self, question: Question, give: Callable[[str], None]) -> None:
        self._choices, self._several, self._give = question.choices(), question.several, give
        self._words = question.answer_words
        self._text = ""
        self._was_stepped = False

    def clear(self) -> bool:
        """Clear the answer. Returns whether there was anything to clear."""
        had, self._text = bool(self._text), ""
        return had

    def press(self, key: Key) -> bool:
        separates = self._several and key.name in (" ", "+", ",")
        if typed := self._as_part_of_a_word(key):
            self._text, self._was_stepped = typed, False
        elif separates or (key.name.isascii() and key.name.isdecimal()):
            kept = "" if self._was_stepped else self._text
            self._text, self._was_stepped = (kept + key.name).lstrip(" +,")[:_LONGEST], False
        elif key.name == "backspace":
            self._text = self._text[:-1]
        elif key.meaning in STEPS:
            across, down = STEPS[key.meaning]
            self._step(across - down if isinstance(self._choices, range) else across + down)
        elif key.meaning == "enter":
            self.confirm()
        else:
            return False
        return True

    def is_begun_by(self, key: Key) -> bool:
        return bool(self._as_part_of_a_word(key)) if self._words else key.typed.isdecimal()

    def _as_part_of_a_word(self, key: Key) -> str:
        """The text with this letter, or else the letter alone, if an answer begins like that."""
        tries = (self._text + key.name, key.name) if key.typed else ()
        return next((each for each in tries for word in self._words if word.startswith(each)), "")

    def _label(self, choice: int) -> str:
        return self._words[choice] if self._words else str(choice)

    def _step(self, by: int) -> None:
        """Move the answer along the buttons, or up and down through a range."""
        choices = self._choices
        ordered = sorted(choices) if isinstance(choices, range) else list(choices)
        labels = list(map(self._label, ordered))
        if self._text in labels:
            self._text = labels[max(0, min(labels.index(self._text) + by, len(labels) - 1))]
        else:
            self._text = self._label(choices[0])
        self._was_stepped = True

    def confirm(self) -> None:
        if self._text:
            self._choose(self._text)

    def _choose(self, text: str) -> None:
        self._text = ""
        self._give(text)

    def line(self, width: int, appearance: Appearance) -> Line:
        box = [Span(self._text, BOX_INK), Span(" ", f"accent reverse {TEXT_BOX} {SHY_CARET}")]
        box.append(gap(_BOX_WIDTH - width_of(box), BOX_INK))
        if isinstance(self._choices, range):
            buttons = row(
                button("−", partial(self._step, -1)),
                button("+", partial(self._step, 1)),
                button("Check", self.confirm, main=True),
            )
        else:
            choices = map(self._label, self._choices)
            buttons = row(*(button(each, partial(self._choose, each)) for each in choices))
        asking = row([Span("Your answer", "accent bold")], box)
        how = [Span("Type it and press Enter, or click", "soft")]
        # On a touch screen the buttons grow into the room of the words.
        wordings = [box] if appearance.touch else [row(asking, how), asking, box]
        left = first_to_fit(width - width_of(buttons) - 1, *wordings)
        if left:
            return spread(left, buttons, width)
        return box if self._text else buttons  # There is room for only one of them.
