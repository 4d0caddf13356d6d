"""The first course: Nim. No lesson uses a word or a step that a later one teaches."""

from dataclasses import replace

from nim_tui.games.nim.manual import STEPS
from nim_tui.study.exercise import Lesson, MoveExercise, Terms
from nim_tui.study.picture import BINARY, COLUMNS, EVERYTHING, TIED
from nim_tui.study.questions import (
    InBinary,
    LargestOdd,
    NimSum,
    PileFromBinary,
    Retie,
    WhichBundles,
    WhichPile,
)

STEP_NAMES = ("Largest odd column", "Pile with it", "Untie or tie", "Take the loose")

_FIND, _CHOOSE, _RETIE, _TAKE = (
    f"Step {number}: {step[0].lower()}{step[1:]}" for number, step in enumerate(STEPS, 1)
)

_PLAYGROUND = Lesson(
    "playground",
    "The playground game",
    (
        MoveExercise(
            "6",
            "You and the computer take turns to take 1, 2 or 3 matches. Whoever takes the last"
            " one wins. Try leaving 4.",
            limit="3",
            terms=Terms.GROUPS,
            again="After a safe move, you are sure to win. Now take the rest.",
        ),
        MoveExercise(
            "11",
            "Whatever the computer takes from 4, you can take the rest. So leave only whole"
            " groups of 4.",
            TIED,
            limit="3",
            terms=Terms.GROUPS,
        ),
    ),
    "Leave whole groups, and you always win. Nim has a secret like that too.",
    edition=2,
)

_ONE_PILE = Lesson(
    "one-pile",
    "One pile",
    (
        MoveExercise(
            "7",
            "Whoever takes the last match still wins. So win!",
            notice="This is Nim: take as many matches as you like.",
            terms=Terms.PILES,
        ),
    ),
    "One pile is a win for whoever moves. So never leave just one pile.",
)

_EQUAL_PILES = Lesson(
    "equal-piles",
    "Two equal piles",
    (
        MoveExercise(
            "9 6",
            "Two piles now. A move takes from one pile only. Make the two piles equal.",
            terms=Terms.PILES,
            again="Copy the computer. Take as many from the other pile.",
        ),
    ),
    "Leave two equal piles, and you can copy every move until you win.",
    edition=2,
)

_ONE_TWO_THREE = Lesson(
    "one-two-three",
    "One, two, three",
    (
        MoveExercise(
            "4 2 4", "Three piles. Leave two equal piles and nothing else.", terms=Terms.PILES
        ),
        MoveExercise(
            "1 2 6",
            "Here is another way to win: leave 1, 2 and 3.",
            terms=Terms.PILES,
            again="Whatever it takes from those, you can leave two equal piles and nothing else.",
            turns=2,
        ),
    ),
    "Equal piles and 1, 2, 3 are both safe to leave. Next: what they share.",
    edition=2,
)

_BUNDLES = Lesson(
    "bundles",
    "Bundles",
    (
        WhichBundles(
            "13",
            "Tie a pile into bundles of 16, 8, 4, 2 or 1, always the largest that still fits."
            " So 7 is 4 + 2 + 1. Which bundles make 13?",
        ),
        MoveExercise(
            "7 1 2",
            "Two bundles of one size are partners. One bundle here has no partner. Take it away.",
            TIED,
            terms=Terms.PARTNERS,
            again="Any move breaks a pair. Mend it: leave no bundle without a partner.",
            turns=2,
        ),
    ),
    "The computer must leave a bundle with no partner, so it can never empty the table. You will.",
    edition=2,
)

_ODD_COLUMNS = Lesson(
    "odd-columns",
    "Odd columns",
    (
        LargestOdd(
            "3 6 7",
            "Bundles of one size stand in a column. If one has no partner, the column is odd."
            " Choose the odd column.",
            TIED,
            step=0,
        ),
        LargestOdd(
            "4 6 1", f"A safe move leaves every column even. Four steps find it. {_FIND}", TIED
        ),
    ),
    "If no column is odd on your turn, you have no safe move.",
    steps_shown=1,
    edition=2,
)

_RIGHT_PILE = Lesson(
    "right-pile",
    "The right pile",
    (
        WhichPile("5 4 3", f"The largest odd column is the 2s. {_CHOOSE}", COLUMNS),
        WhichPile("10 13 3", "Now both steps: find the column, and choose the pile.", TIED),
    ),
    "That bundle must go. If three piles have it, any will do.",
    steps_shown=2,
    edition=2,
)

_UNTIE_AND_TIE = Lesson(
    "drop-and-add",
    "Untie and tie",
    (
        Retie(
            "1 4 6",
            "Choose the 2s, to untie pile 3's 2. Then choose the 1s, to tie a 1 from its loose"
            " matches. Tied matches stay on the table.",
            COLUMNS,
        ),
        Retie("3 5 11", f"{_RETIE} Do that in pile 3.", COLUMNS),
    ),
    "The largest odd bundle always has enough matches to tie the smaller ones.",
    steps_shown=3,
    edition=2,
)

_WHOLE_METHOD = Lesson(
    "difference",
    "The whole method",
    (
        MoveExercise(
            "1 2 4",
            f"Pile 3 unties its 4, and ties a 2 and a 1. {_TAKE} Make that move.",
            COLUMNS,
            step=4,
        ),
        MoveExercise("5 19 28", "Large piles work the same way. Use the four steps.", COLUMNS),
        MoveExercise("2 3 4", "Now tie the piles in your head, or on paper. Use the four steps."),
        MoveExercise("12 9 6", "Once more, with 8s. Use the four steps."),
    ),
    "Those four steps find a safe move whenever there is one.",
    steps_shown=4,
    edition=2,
)

GRADUATION = Lesson(
    "graduation",
    "Graduation",
    (),  # Its games are dealt afresh each time.
    "You know how to win at Nim! Five new puzzles wait for you every day.",
    edition=2,
)

_BINARY = Lesson(
    "binary",
    "Binary",
    (
        PileFromBinary(
            "3 6 5",
            "Write 1 for each bundle that a pile has, and 0 for each that it lacks, from its"
            " largest down to the 1s. That is binary. Which pile is 110?",
            BINARY,
            wanted=6,
        ),
        InBinary("13", "Write this pile in binary: a digit each for the 8s, 4s, 2s and 1s.", TIED),
        PileFromBinary("5 12 10", "Which pile is 1010 in binary?", wanted=10),
        InBinary("19", "Tie 19 in your head, and write it in binary."),
    ),
    "Computers write every number this way. You have been doing binary since Bundles.",
)

_NIM_SUM = Lesson(
    "nim-sum",
    "The nim-sum",
    (
        NimSum(
            "13 9 2",
            "Add up the sizes of the odd columns, once each: if the 8s and the 1s are odd, that"
            " is 9. The total is called the nim-sum. What is it here?",
            BINARY,
        ),
        NimSum("3 5 6", "What is the nim-sum here?", BINARY),
        MoveExercise(
            "7 9 10",
            "So leaving every column even is leaving a nim-sum of 0. Do that.",
            EVERYTHING,
        ),
    ),
    "Always leave a nim-sum of 0: that is the whole secret, in one line.",
)

_LAST_LOSES = Lesson(
    "last-loses",
    "Last match loses",
    (
        MoveExercise(
            "1 1 5",
            "Leave only piles of a single match, and an odd number of them. Then the last one"
            " falls to the computer.",
            last="loses",
            notice="New rule: whoever takes the last match loses.",
            again="Leave an odd number of single matches.",
        ),
        MoveExercise(
            "2 3 4",
            "The four steps keep you in charge, so that you get to choose the ending. Use them"
            " until only one pile has more than one match.",
            last="loses",
            notice="The last match still loses.",
            again="Use the four steps until only one pile has more than one match. Then leave only"
            " single matches, an odd number.",
        ),
    ),
    "Only the ending differs: leave an odd number of single matches.",
)

_TAKE_LIMIT = Lesson(
    "take-limit",
    "Take limits",
    (
        MoveExercise(
            "9 7",
            "As in the playground game, whole groups of 4 do not matter. What a pile has left"
            " over is its remainder. Make the two remainders equal.",
            TIED,
            limit="3",
            notice="New rule: take at most 3. The last match wins.",
        ),
        MoveExercise(
            "5 10 6",
            "Set the groups of 4 aside, and use the four steps on the remainders.",
            COLUMNS,
            limit="3",
        ),
    ),
    "With a limit, set aside groups of one more than the limit, and play Nim with the rest.",
)

_IN_YOUR_HEAD = Lesson(
    "in-your-head",
    "In your head",
    (
        MoveExercise(
            "19 11 13",
            "In a game, the coach draws the bundles for you. Here, do without the coach."
            " Use the four steps.",
        ),
        MoveExercise("9 14 21 27", "More piles change nothing. Use the four steps."),
        MoveExercise("6 11 20 30 13 23", "Six piles, as many as a game has. Use the four steps."),
    ),
    "No deal is too large for you now.",
    steps_shown=4,
    edition=2,
)

_EXTRAS = (_BINARY, _NIM_SUM, _LAST_LOSES, _TAKE_LIMIT, _IN_YOUR_HEAD)
NIM_LESSONS = (
    _PLAYGROUND,
    _ONE_PILE,
    _EQUAL_PILES,
    _ONE_TWO_THREE,
    _BUNDLES,
    _ODD_COLUMNS,
    _RIGHT_PILE,
    _UNTIE_AND_TIE,
    _WHOLE_METHOD,
    GRADUATION,
    *(replace(lesson, is_extra=True) for lesson in _EXTRAS),
)
