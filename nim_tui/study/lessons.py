"""The first course: Nim. No lesson uses a word or a step that a later one teaches."""

from nim_tui.games.nim.manual import STEPS
from nim_tui.study.exercise import Lesson, MoveExercise, Terms
from nim_tui.study.picture import BINARY, COLUMNS, EVERYTHING, TIED
from nim_tui.study.questions import (
    InBinary,
    LargestOdd,
    NewSize,
    NimSum,
    OddColumns,
    PileFromBinary,
    WhichBundles,
    WhichPile,
)

STEP_NAMES = ("Largest odd column", "A pile with it", "Drop or add", "The difference")


_FIND, _CHOOSE, _DROP_OR_ADD, _TAKE = (
    f"Step {number}: {step[0].lower()}{step[1:]}" for number, step in enumerate(STEPS, 1)
)
_COPY = "Take as many from the other pile."
_PAIR = "Leave two equal piles and nothing else, or take the last match if you can."
_FOUR_STEPS = "Use the four steps again."

_PLAYGROUND = Lesson(
    "playground",
    "The playground game",
    (
        MoveExercise(
            "6",
            "You and the computer take turns to take 1, 2 or 3 matches. Whoever takes the last"
            " match wins. You go first: try leaving 4.",
            limit="3",
            terms=Terms.GROUPS,
            again="A move is safe when you are sure to win after it. Now take the rest.",
        ),
        MoveExercise(
            "11",
            "Whatever the computer takes from 4, you can take the rest. So think in groups of 4."
            " Take the matches that are left over, and leave only whole groups.",
            TIED,
            limit="3",
            terms=Terms.GROUPS,
            again="The computer broke a group. Take what is left over from it.",
        ),
        MoveExercise(
            "18",
            "These are drawn in fives, so work the groups out yourself."
            " Leave only whole groups of 4.",
            limit="3",
            terms=Terms.GROUPS,
        ),
    ),
    "Leave whole groups, and you always win. Nim has a secret like that too.",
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
            "1 3",
            "Two piles now. A move takes from one pile only, so choose the pile, and then how"
            " many. Make the two piles equal.",
            terms=Terms.PILES,
            again=_COPY,
        ),
        MoveExercise(
            "9 6",
            "Make the piles equal. Then copy each of the computer's moves in the other pile.",
            terms=Terms.PILES,
            again=_COPY,
        ),
    ),
    "Leave two equal piles, and you can copy every move until you win.",
)

_ONE_TWO_THREE = Lesson(
    "one-two-three",
    "One, two, three",
    (
        MoveExercise(
            "4 2 4",
            "Three piles. Leave two equal piles and nothing else.",
            terms=Terms.PILES,
            again=_COPY,
        ),
        MoveExercise(
            "1 2 6",
            "Here is another way to win. Whatever the computer takes from piles of 1, 2 and 3, you"
            " can then leave just two equal piles. So leave 1, 2 and 3.",
            terms=Terms.PILES,
            again=_PAIR,
        ),
    ),
    "Equal piles and 1, 2, 3 are both safe to leave. Next: what they share.",
)

_BUNDLES = Lesson(
    "bundles",
    "Bundles",
    (
        WhichBundles(
            "6",
            "Tie a pile into bundles of 16, 8, 4, 2 or 1, always the largest that still fits."
            " So 7 is a 4, a 2 and a 1. Which bundles make this pile of 6?",
        ),
        WhichBundles("13", "Tie the largest that fits, again and again. Which bundles make 13?"),
        MoveExercise(
            "7 1 2",
            "Each pile is now drawn in its bundles. Two bundles of the same size are partners."
            " One bundle here has no partner. Take it away.",
            TIED,
            terms=Terms.PARTNERS,
            again="Any move breaks a pair. Mend it: leave no bundle without a partner.",
        ),
    ),
    "The computer must always leave a bundle with no partner, so it can never leave the table"
    " empty. Keep every bundle paired, and the last match is yours.",
)

_ODD_COLUMNS = Lesson(
    "odd-columns",
    "Odd columns",
    (
        OddColumns(
            "2 3 7",
            "Bundles of one size stand in a column. With 1 or 3 bundles a column is odd: one has"
            " no partner. With 0 or 2 it is even. Which columns are odd: the 4s, 2s or 1s?",
            TIED,
        ),
        LargestOdd(
            "4 6 1",
            f"A safe move leaves every column even. Four steps find it. {_FIND} That is the odd"
            " one with the largest bundles, furthest to the left. Which is it?",
            TIED,
        ),
        LargestOdd("9 13 3", f"{_FIND} Which is it here?", TIED),
    ),
    "If no column is odd on your turn, you have no safe move.",
    steps_shown=1,
)

_RIGHT_PILE = Lesson(
    "right-pile",
    "The right pile",
    (
        WhichPile("4 5 2", f"The largest odd column is the 2s. {_CHOOSE} Which pile?", COLUMNS),
        WhichPile("10 13 3", f"{_FIND} {_CHOOSE} Which pile?", TIED),
    ),
    "No pile can grow, so that bundle must go from a pile that has it. It need not be the largest"
    " pile, and if three have it, any will do.",
    steps_shown=2,
)

_DROP_AND_ADD = Lesson(
    "drop-and-add",
    "Drop and add",
    (
        NewSize(
            "1 7 5",
            "Pile 2 is 4 + 2 + 1. It has a bundle in each odd column, so it drops them: it lets"
            " them go, and keeps the rest. How many will pile 2 have then?",
            COLUMNS,
        ),
        NewSize(
            "1 4 6",
            "Pile 3 drops its 2. The 1s are odd too, and it has no 1 to drop. So it must add one."
            " Untie the 2: one match goes, and one stays. The pile gains a 1. How many will pile 3"
            " have then?",
            COLUMNS,
        ),
        NewSize("3 4 9", f"{_DROP_OR_ADD} How many will pile 3 have?", COLUMNS),
    ),
    "An 8 is more than 4 + 2 + 1. So the largest odd bundle always has enough matches for those"
    " that you add. That is why step 1 looks for it.",
    steps_shown=3,
)

_DIFFERENCE = Lesson(
    "difference",
    "The whole method",
    (
        MoveExercise(
            "1 2 4",
            f"Pile 3 drops its 4, and adds a 2 and a 1: it goes from 4 to 3. {_TAKE}"
            " Make that move.",
            COLUMNS,
            step=4,
        ),
        MoveExercise(
            "3 1 5",
            "Now use all four steps, on every turn, and win.",
            COLUMNS,
            again=_FOUR_STEPS,
        ),
        MoveExercise(
            "5 19 28",
            "Large piles work the same way. The 8s and the 2s are odd, but beware: taking"
            " 8 + 2 = 10 loses. Use the four steps.",
            COLUMNS,
        ),
    ),
    "Those four steps find a safe move whenever there is one.",
    steps_shown=4,
)

_IN_YOUR_HEAD = Lesson(
    "in-your-head",
    "In your head",
    (
        LargestOdd(
            "12 9 6",
            "In a game, the picture of bundles is called the coach. Now do without it: tie the"
            f" piles in your head, or on paper. {_FIND}",
        ),
        WhichPile("12 9 6", f"The largest odd column is the 2s. {_CHOOSE} Which pile?"),
        NewSize("12 9 6", f"{_DROP_OR_ADD} How many will pile 3 have?"),
        MoveExercise("12 9 6", f"Pile 3 goes from 6 to 5. {_TAKE} Make that move.", step=4),
        MoveExercise("2 3 4", "Now all four steps, on every turn.", again=_FOUR_STEPS),
        MoveExercise("19 11 13", "One move more, with a 16 in it. Use the four steps."),
    ),
    "You can now beat the expert, the computer at its best. Prove it in the last lesson, now or"
    " after the extras.",
    steps_shown=4,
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
    "The last match loses",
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

GRADUATION = Lesson(
    "graduation",
    "Graduation",
    (),  # Its games are dealt afresh each time.
    "You have beaten the expert three times, all by yourself. You know how to win at Nim!",
)

NIM_LESSONS = (
    _PLAYGROUND,
    _ONE_PILE,
    _EQUAL_PILES,
    _ONE_TWO_THREE,
    _BUNDLES,
    _ODD_COLUMNS,
    _RIGHT_PILE,
    _DROP_AND_ADD,
    _DIFFERENCE,
    _IN_YOUR_HEAD,
    _BINARY,
    _NIM_SUM,
    _LAST_LOSES,
    _TAKE_LIMIT,
    GRADUATION,
)
