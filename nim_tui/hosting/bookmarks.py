"""Where each browser was, so that a page that is loaded again goes on from there."""

import time
from typing import NamedTuple

from nim_tui.hosting.player import Player
from nim_tui.store import Saved
from nim_tui.study.practice import Practice
from nim_tui.study.topic import Topic

_AT_A_BOARD = "is_at_a_board"
_RESULT_SECONDS = 3600
"""How long a game that is over is still shown again."""


class OpenPractice(NamedTuple):
    practice: Practice
    topic: Topic


class Bookmarks:
    """A game is in its player's store. A practice is only here, for the latest players."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._practices: dict[str | None, OpenPractice] = {}

    def note(self, player: Player, practice: OpenPractice | None, *, is_at_a_board: bool) -> None:
        self._practices.pop(player.key, None)
        if practice and player.key:
            self._practices[player.key] = practice
        if len(self._practices) > self._most:
            del self._practices[next(iter(self._practices))]
        if player.store.get(_AT_A_BOARD, False) != is_at_a_board:
            player.store.put(_AT_A_BOARD, is_at_a_board)

    def find(self, player: Player) -> OpenPractice | Saved | None:
        if practice := self._practices.get(player.key):
            return practice
        if not player.store.get(_AT_A_BOARD, False):
            return None
        for saved in player.store.page(0, 1):
            if isinstance(saved, Saved):
                is_recent = time.time() - saved.played_at < _RESULT_SECONDS
                return saved if is_recent or not saved.record.over else None
        return None
