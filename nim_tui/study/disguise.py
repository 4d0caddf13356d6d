"""The second course: Nim in disguise. It takes the first one's bundles and nim-sum as known."""

from functools import partial

from nim_tui.study.exercise import Lesson, MoveExercise, Terms
from nim_tui.study.family_questions import (
    LikePile,
    NextLostPair,
    RepeatLength,
    SmallestBundle,
    SumOfValues,
    ValueOf,
    WonOrLost,
)
from nim_tui.study.picture import COLUMNS, TIED, Picture

_TAKE_1_3_4 = (("take", "1,3,4"),)
_MARKS = Picture(tied=True, values=False, repeat=False)
_VALUES = Picture(tied=True, repeat=False)
_LEAVE_LOST = "Leave a lost pile again."
_EVEN_AGAIN = "Make every column of the values even again."

_one_pile_move = partial(
    MoveExercise, name="take-away", options=_TAKE_1_3_4, terms=Terms.WON_OR_LOST
)
_piles_move = partial(MoveExercise, name="nim", options=_TAKE_1_3_4, terms=Terms.COACH)


def _filling(picture: Picture, size: int) -> Picture:
    """The picture with its ruler filled in below this size, and asking about this size."""
    return picture._replace(known=size, asked=size)


_WON_AND_LOST = Lesson(
    "won-and-lost",
    "Won and lost piles",
    (
        WonOrLost(
            "7",
            "Mark each size of pile, from 0 upward. A pile is won if some move leaves a lost one,"
            " and lost if none does. You are to move with 0 matches: is that won or lost?",
            _filling(_MARKS, 0),
            notice="New rule: take exactly 1, 3 or 4. The last move wins.",
            name="take-away",
            options=_TAKE_1_3_4,
        ),
        _one_pile_move(
            "11",
            "Now use your marks: W for won, L for lost. Leave the computer a lost pile.",
            _MARKS._replace(known=8),
            again=_LEAVE_LOST,
        ),
    ),
    "Work upward from 0, and you can mark the piles of any rule at all.",
)

_THE_REPEAT = Lesson(
    "repeat",
    "The repeat",
    (
        WonOrLost(
            "10",
            "Carry the marks on. Is a pile of 8 won or lost?",
            _filling(_MARKS, 8),
            name="take-away",
            options=_TAKE_1_3_4,
        ),
        RepeatLength(
            "17",
            "The marks now go round in a block that repeats. How many piles long is the block?",
            _MARKS,
            name="take-away",
            options=_TAKE_1_3_4,
        ),
        LikePile(
            "17",
            "So whole blocks of 7 do not matter. Set them aside from a pile of 100: which small"
            " pile is it like?",
            _MARKS._replace(repeat=True),
            name="take-away",
            options=_TAKE_1_3_4,
            large=100,
        ),
        _one_pile_move(
            "40",
            "A pile is lost if it is like 0 or 2 once its blocks of 7 are set aside."
            " Leave a lost pile.",
        ),
    ),
    "With any set of amounts, the marks repeat sooner or later. So no pile is too large.",
)

_VALUES_LESSON = Lesson(
    "values",
    "A pile's value",
    (
        ValueOf(
            "7",
            "A number says more than a mark. A pile's value is the least of 0, 1, 2, 3... that is"
            " missing from the values that it can reach. What is the value of a pile of 0?",
            _filling(_VALUES, 0),
            name="take-away",
            options=_TAKE_1_3_4,
        ),
        ValueOf(
            "5",
            "Fill in this ruler too. A pile of 1 has no move now: it is dead. What is its value?",
            _filling(_VALUES, 1),
            notice="New rule: take exactly 2 or 3.",
            name="take-away",
            options=(("take", "2,3"),),
        ),
    ),
    "Lost piles have the value 0. A value of 3 can go to 2, 1 or 0, like 3 matches in Nim.",
)

_ADDING = Lesson(
    "adding-piles",
    "Adding piles",
    (
        _piles_move(
            "5 8",
            "Each pile plays like a Nim pile the size of its value. These have the values 3 and 1."
            " As with two piles in Nim, make the values equal: then every column is even.",
            TIED,
            notice="Take exactly 1, 3 or 4, from one pile.",
        ),
        SumOfValues(
            "4 5 6",
            "Read each pile's value from the ruler, and tie the values in bundles. What is their"
            " nim-sum?",
            TIED,
            name="nim",
            options=_TAKE_1_3_4,
        ),
        _piles_move(
            "4 5 6",
            "Now play Nim with the values, and win. Make every column of the values even.",
            COLUMNS,
            again=_EVEN_AGAIN,
        ),
    ),
    "A move may raise a value, but then the other player can lower it again. So it is still Nim.",
)

_SPLITTING = Lesson(
    "splitting",
    "Splitting a row",
    (
        MoveExercise(
            "7",
            "The gap stays, so a move may split the row in two. Leave two equal pieces.",
            notice="This is Kayles: take one match, or two neighbours, from anywhere.",
            name="kayles",
            terms=Terms.TWINS,
            again="Copy the computer's move in the twin of that piece.",
        ),
        ValueOf(
            "5",
            "Rows have values too, and two pieces have the nim-sum of theirs. A row of 3 can become"
            " 2, or 1, or 1 + 1, whose values cancel to 0. What is the value of a row of 3?",
            _filling(_VALUES, 3),
            name="kayles",
        ),
        MoveExercise(
            "4 5",
            "Mark a move, and watch the values change. Make every column of the values even.",
            COLUMNS,
            name="kayles",
            terms=Terms.COACH,
            again=_EVEN_AGAIN,
        ),
        MoveExercise(
            "9",
            "Nothing is taken, yet it is Nim again. Leave two piles of equal value.",
            COLUMNS,
            notice="This is Grundy's game: split a pile into two unequal piles.",
            name="grundy",
            terms=Terms.COACH,
        ),
    ),
    "Whatever a move makes of a pile, the pieces have a value. Leave a nim-sum of 0.",
)

_STAIRCASE = Lesson(
    "staircase",
    "Wythoff's staircase",
    (
        MoveExercise(
            "3 4",
            "0 and 0 is lost for whoever must move, and so is 1 and 2. On a grid they are green"
            " squares, and the piles are a queen. Leave a lost pair.",
            TIED._replace(known=2),
            notice="Wythoff's game: take from one pile, or as many from both.",
            name="wythoff",
            terms=Terms.COACH,
            again="Leave a lost pair again.",
        ),
        NextLostPair(
            "10 10",
            "No two lost pairs share a number, or the gap between their piles. So far the gaps are"
            " 0 and 1, and 3 is in no pair. What number makes a lost pair with 3?",
            TIED._replace(known=2, asked=3),
            name="wythoff",
            gap=2,
            last_gap=4,
        ),
        MoveExercise(
            "8 11",
            "Now no square is lit. The lost pairs are 1 and 2, 3 and 5, 4 and 7, 6 and 10. Leave"
            " one of them.",
            name="wythoff",
            terms=Terms.COACH,
            again="Leave a lost pair again, or take the last match.",
        ),
    ),
    "Here a move can change both piles, so their values do not add. But marking won and lost from"
    " the bottom up never fails.",
)

_coached_move = partial(MoveExercise, terms=Terms.COACH)

_COINS = Lesson(
    "coins",
    "Coins into matches",
    (
        _coached_move(
            "3 4 5",
            "A coin on square 5 can go back up to 5 squares, so it is a pile of 5. You know these"
            " piles: make every column even.",
            COLUMNS,
            notice="This is Nimble: slide one coin to the left.",
            name="nimble",
        ),
        _coached_move(
            "2 5 7 11",
            "Pair the coins from the right. The gap within each pair is a pile. Make them equal.",
            COLUMNS,
            notice="Silver Dollar: a coin may not pass or join another.",
            name="silver-dollar",
            again="That made a gap grow. Move its right coin just as far.",
            turns=2,
        ),
        _coached_move(
            "2 1 4 3",
            "Only the odd steps are piles. Make them equal.",
            COLUMNS,
            notice="The staircase: move coins down one step. From step 1 they leave.",
            name="staircase",
            again="That made a pile grow. Move just as many coins on down.",
            turns=2,
        ),
        _coached_move(
            "THHTH",
            "Each head is a pile as large as its number. See the piles for yourself, and make"
            " every column even.",
            notice="Turning Turtles: turn a head, and if you like one coin to its left.",
            name="turtles",
        ),
    ),
    "Find the piles, and it is Nim. If the other player makes one grow, take that much off again.",
)

_FIBONACCI = Lesson(
    "fibonacci",
    "Fibonacci bundles",
    (
        SmallestBundle(
            "20",
            "Here bundles are 1, 2, 3, 5, 8 or 13: each size is the two before it added. Tie 20,"
            " always with the largest that fits. Which is the smallest bundle?",
            notice="Fibonacci Nim: take at most twice what was just taken.",
            name="fibonacci",
        ),
        _coached_move(
            "20",
            "Each bundle is more than twice the next. So take the smallest, and the computer cannot"
            " take a whole one.",
            COLUMNS,
            name="fibonacci",
            again="Take the smallest bundle again.",
        ),
        _coached_move(
            "32",
            "Now tie the pile in your head. The size after 13 is 21. Take the smallest bundle.",
            name="fibonacci",
        ),
    ),
    "A new rule can need new bundles. Here, whoever can take the smallest one wins.",
    teaches_alone="fibonacci",
)

_CHOMP = Lesson(
    "chomp",
    "Chomp",
    (
        _coached_move(
            "4x4",
            "Leave the poison two equal arms, and nothing else. They are two equal piles of Nim.",
            notice="Chomp: eat a square, and all to its right and below. Avoid the poison.",
            name="chomp",
            again="Copy that bite in the other arm.",
        ),
        _coached_move(
            "2x5",
            "With two rows, leave the top one a square longer than the other.",
            name="chomp",
            again="Leave the top row a square longer again.",
        ),
        _coached_move(
            "3x4",
            "Suppose you ate only the last square. The computer would win by biting at row 2,"
            " square 3. But that bite eats the last square too, so steal it: make it first.",
            name="chomp",
        ),
    ),
    "Either the smallest bite wins, or its answer can be stolen. So the first player can always win"
    " a whole bar, though nobody knows a formula for how.",
    teaches_alone="chomp",
)

DISGUISE_LESSONS = (
    _WON_AND_LOST,
    _THE_REPEAT,
    _VALUES_LESSON,
    _ADDING,
    _SPLITTING,
    _STAIRCASE,
    _COINS,
    _FIBONACCI,
    _CHOMP,
)
