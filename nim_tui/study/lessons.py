"""The lessons and the puzzles."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from nim_tui.game import Limits
from nim_tui.games.nim import Nim


@dataclass(frozen=True)
class Exercise:
    piles: str
    prompt: str
    nudge: str = ""
    """Said after a wrong move. Without one, the coach explains the reply."""
    last: str = "wins"
    limit: str = ""
    coach: bool = False
    play_out: bool = True
    """Whether it goes on to the last match, or ends with one safe move."""

    def game(self) -> Nim:
        options = {"position": self.piles, "last": self.last, "max_take": self.limit}
        return Nim(options, any_size=True)


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    exercises: tuple[Exercise, ...]
    moral: str


_EQUAL = "Leave the two piles equal."
_PAIRS = "Aim for two equal piles, or for 1, 2 and 3."

LESSONS = (
    Lesson(
        "one-pile",
        "One pile",
        (
            Exercise(
                "5",
                "Take as many matches as you like from one pile. Whoever takes the last match "
                "wins. Mark some with → or a click, and confirm with Enter or a second click.",
                "Nothing stops you from taking them all.",
            ),
        ),
        "One pile is a win for whoever moves. So never leave your opponent just one pile.",
    ),
    Lesson(
        "equal-piles",
        "Two equal piles",
        (
            Exercise("1 3", "Two piles now. Move so that the computer must empty one.", _EQUAL),
            Exercise("6 4", "Make the piles equal. Then copy each move in the other pile.", _EQUAL),
        ),
        "Leave two equal piles, and you can copy every move until the last match is yours.",
    ),
    Lesson(
        "one-two-three",
        "One, two, three",
        (
            Exercise("4 2 4", "Three piles. Can you still leave two equal ones?", _PAIRS),
            Exercise(
                "1 2 6",
                "Piles of 1, 2 and 3 are a trap too: after any move from there, you can make two "
                "equal piles. Set the trap.",
                _PAIRS,
            ),
        ),
        "Equal piles and 1, 2, 3 are both safe to leave. The next lesson shows what they share.",
    ),
    Lesson(
        "bundles",
        "Bundles",
        (
            Exercise(
                "1 2 4",
                "Tie each pile into bundles of 4, 2 and 1, the largest that fit. Mark matches and "
                "watch the bundles change. Leave every bundle with a partner of its own size.",
                coach=True,
            ),
            Exercise("4 5 3", "One bundle has no partner. Take it away.", coach=True),
        ),
        "Bundles in pairs are equal piles in disguise: any move breaks a pair, and you mend it.",
    ),
    Lesson(
        "nim-sum",
        "The nim-sum",
        (
            Exercise(
                "7 9 12",
                "A 1 for a bundle and a 0 for none writes a pile in binary. The odd columns add up "
                "to the nim-sum. Make it 0.",
                coach=True,
                play_out=False,
            ),
            Exercise(
                "13 9 22",
                "Find the largest odd column, and choose a pile with a bundle there. Then mark "
                "matches until every column is even.",
                coach=True,
                play_out=False,
            ),
            Exercise("3 5 7", "Now tie the bundles in your head. Press c if you need to see them."),
            Exercise(
                "19 11 10",
                "One more in your head, with a 16 and two 8s. Which bundles have no partner?",
                play_out=False,
            ),
        ),
        "Always leave a nim-sum of 0. That is the whole secret, and it beats the expert.",
    ),
    Lesson(
        "last-loses",
        "The last match loses",
        (
            Exercise(
                "1 1 5",
                "New rule: whoever takes the last match loses. Leave only single matches, so that "
                "the last one falls to the computer.",
                last="loses",
            ),
            Exercise(
                "2 3 4",
                "Play as usual until only one pile has more than one match. Then leave an odd "
                "number of single matches.",
                last="loses",
            ),
        ),
        "Only the ending differs: when just single matches will be left, leave an odd number.",
    ),
    Lesson(
        "take-limit",
        "Take limits",
        (
            Exercise(
                "10",
                "The last match wins again, but a move takes at most 3. Whatever the computer "
                "takes, you can make it up to 4. Leave whole groups of 4.",
                "Leave a multiple of 4.",
                limit="3",
                coach=True,
            ),
            Exercise(
                "5 10 6",
                "Set the groups of 4 aside, and pair the bundles of what remains.",
                limit="3",
                coach=True,
                play_out=False,
            ),
        ),
        "With a limit of m, ignore groups of m + 1 and play Nim with the remainders.",
    ),
)


def puzzle(streak: int, rng: Random) -> Exercise:
    """A position with a safe move. Piles grow with the streak, and then the rules vary too."""
    number, largest = min(2 + (streak + 2) // 3, 6), min(5 + 2 * streak, 30)
    last = "loses" if streak >= 8 and rng.random() < 0.4 else "wins"
    limit = str(rng.randint(3, 7)) if streak >= 12 and rng.random() < 0.4 else ""
    while True:
        piles = " ".join(str(rng.randint(1, largest)) for _ in range(number))
        exercise = Exercise(piles, "Find the safe move.", last=last, limit=limit, play_out=False)
        game = exercise.game()
        if game.analyse(game.start, Limits()).safe:
            return exercise
