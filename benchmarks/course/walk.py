"""One walk through Learn by keys, which counts what the screens show and what the learner does."""

import re
from collections import defaultdict
from dataclasses import astuple, dataclass

from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.lessons import GRADUATION
from nim_tui.study.progress import Progress
from tests.study.learner import method_move
from tests.ui.hands import best
from tests.ui.player import playing

_REPORT_OF_A_MOVE = r"(?:You|Computer) took \d+(?: from pile \d)?\.|Safe move"


@dataclass
class Count:
    parts: int = 0
    words: int = 0
    moves: int = 0
    words_about_moves: int = 0
    """Those of "You took 2. Safe move. Computer took 1.", which are part of a move's seconds."""

    def __add__(self, other):
        return Count(*map(sum, zip(astuple(self), astuple(other), strict=True)))


def _words_in(text):
    return len(re.findall(r"\S*\w\S*", text))


class Reader:
    """Reads each sentence beneath the picture that was not on the screen before."""

    def __init__(self, player):
        self._player, self._in_view, self._read_once = player, set(), set()

    def read(self, count):
        player = self._player
        top, height = player.page.board.region.bottom, player.app.size.height
        *panel, controls = player.lines[top : height - 1]
        steps = [line for line in panel if line.lstrip().startswith("Steps:")]
        # The title, the reminder of the steps and the line of buttons stay much the same.
        for line in {player.page.practice.title, *steps, controls} - self._read_once:
            self._read_once.add(line)
            count.words += _words_in(line)
        text = " ".join(" ".join(line for line in panel if line not in steps).split())
        count.words_about_moves += _words_in(" ".join(re.findall(_REPORT_OF_A_MOVE, text)))
        text = re.sub(rf"{_REPORT_OF_A_MOVE}|▄", "", text).strip()
        sentences = set(re.split(r"(?<=[.!?]) +", text))
        count.words += sum(map(_words_in, sentences - self._in_view))
        self._in_view = sentences


def _keys(player):
    """The next right answer. Each number of an answer with several is given alone."""
    drill = player.page.drill
    if isinstance(drill, QuestionDrill):
        return f"{next(each for each in drill.exercise.right() if each not in drill.found)}\n"
    if "Claim the win" in player.text:
        return "e"
    return f"/{best(player) if drill.game.limit else method_move(drill.position.sizes)}\n"


async def walk():
    """The count for each lesson, by its title."""
    counts = defaultdict(Count)
    async with playing() as player:
        await player.open("Learn")
        reader, progress = Reader(player), Progress(player.app.store)
        while not progress.is_done(GRADUATION):
            await player.press("enter")
            count = counts[player.page.practice.title]
            count.parts += 1
            reader.read(count)
            while player.page.drill.state is State.ASKING:
                await player.type(_keys(player))
                count.moves += 1
                reader.read(count)
            assert player.page.drill.state is State.DONE, player.text
    return counts
