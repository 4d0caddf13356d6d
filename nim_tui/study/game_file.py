"""A file of recorded games, each of which can be reviewed."""

import os
from typing import Any

from nim_tui.game import FileFormat, GameError
from nim_tui.play.record import Record
from nim_tui.play.setup import Setup, default_level
from nim_tui.study.review import Review
from nim_tui.text import shorten

_GAMES_TRIED = 50


class GameFile:
    """Opening a file raises GameError if it cannot be read, or plainly holds no usable game."""

    def __init__(self, kind: type[FileFormat[Any]], path: str) -> None:
        self.kind = kind
        self.name = shorten(os.path.basename(path), 40)
        self._transcripts = kind.read_file(path)
        errors = []
        for index in range(min(len(self), _GAMES_TRIED)):
            try:
                self._transcripts[index]
                return
            except GameError as error:
                errors.append(error)
        if len(errors) == len(self):
            raise errors[0]

    def __len__(self) -> int:
        return len(self._transcripts)

    def title(self, index: int) -> str:
        try:
            transcript = self._transcripts[index]
        except GameError as error:
            return str(error)
        outcome = transcript.outcome
        result = {1: "1-0", 2: "0-1", None: "draw"}[outcome.winner] if outcome else "unfinished"
        parts = (" - ".join(self._names(transcript.names)), result, transcript.caption)
        return ", ".join(part for part in parts if part)

    def review(self, index: int) -> Review:
        transcript, game = self._transcripts[index], self.kind.name
        options, names = dict(transcript.options), self._names(transcript.names)
        setup = Setup(game, options, vs="human", level=default_level(game), names=names)
        record = Record(setup, options, transcript.moves, len(transcript.moves), lead=0)
        return Review(record, transcript.outcome, transcript.caption)

    def _names(self, names: tuple[str, str]) -> tuple[str, str]:
        first, second = (
            shorten(name, 24) if name.strip(" ?") else side
            for name, side in zip(names, self.kind.sides, strict=True)
        )
        return first, second
