"""Everything that is chosen before a game. The setup screen and the command line both fill it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from nim_tui import games
from nim_tui.game import (
    AnyGame,
    Engines,
    Field,
    GameError,
    Limits,
    OptionError,
    positive_number,
    whole_number,
)
from nim_tui.names import legible
from nim_tui.play import flags
from nim_tui.play.move_list import split_moves
from nim_tui.text import count, quote

LEVELS = ("easy", "medium", "hard", "expert")
LEVEL_ALIASES = {"impossible": "expert"}
NAME_LENGTH = 16

VS = Field("vs", "Against", "computer", choices={"computer": "the computer", "human": "a friend"})
LEVEL = Field(
    "level",
    "Level",
    "expert",
    "Easy makes many slips. Expert plays as well as it can.",
    choices={level: level for level in LEVELS},
    aliases=LEVEL_ALIASES,
)
FIRST = Field(
    "first",
    "Who starts",
    "human",
    "Left to choose, the computer takes the side that wins.",
    choices={
        "human": "you",
        "computer": "computer",
        "random": "random",
        "auto": "the computer chooses",
    },
)
BEST_OF = Field("best_of", "Best of", "1", "How many games at most.", span=(1, 99))
DEPTH = Field(
    "depth",
    "Search depth",
    "",
    "How many moves the computer looks ahead.",
    span=(1, 64),
    blank="no limit",
)
GAME_NUMBER = Field("game_number", "Game", "1", span=(1, 10**9))


@dataclass(frozen=True)
class Setup:
    game: str = games.DEFAULT
    options: Mapping[str, str] = field(default_factory=dict)
    """The game's options as they were chosen: a random deal is not yet dealt."""
    opening: tuple[str, ...] = ()
    """Moves that are already played when the players sit down."""
    vs: str = "computer"
    level: str = "expert"
    first: str = "human"
    """Who makes the next move. Between two players, "human" is the first name."""
    best_of: int = 1
    names: tuple[str, str] = ("Player 1", "Player 2")
    depth: int | None = None
    seconds: float | None = None
    engine: str = ""
    seed: int | None = None

    @property
    def limits(self) -> Limits:
        return Limits(self.depth, self.seconds)

    @property
    def seat_names(self) -> tuple[str, str]:
        return self.names if self.vs == "human" else ("Human", "Computer")

    @classmethod
    def read(cls, values: Mapping[str, str], opening: tuple[str, ...] = ()) -> Setup:
        """Check typed values, or raise OptionError with the key of the first wrong one.

        The game's own options are only collected here: the game checks them when it is dealt.
        """
        kind = games.load(values.get("game", games.DEFAULT))
        depth, seed = DEPTH.read(values), _read_seed(values.get("seed", ""))
        names = (_read_name(values, 1), _read_name(values, 2))
        if names[0].casefold() == names[1].casefold():
            raise OptionError("name2", "The two names must differ.")
        return cls(
            game=kind.name,
            options={each.key: values[each.key] for each in kind.fields if each.key in values},
            opening=opening,
            vs=VS.read(values),
            level=LEVEL.read({"level": default_level(kind.name), **values}),
            first=FIRST.read(values),
            best_of=int(BEST_OF.read(values)),
            names=names,
            depth=int(depth) if depth else None,
            seconds=_read_seconds(values.get("time", "")),
            engine=values.get("engine", ""),
            seed=seed,
        )

    @classmethod
    def from_command(cls, values: Mapping[str, str]) -> Setup:
        """`read`, with what only a command can give: a position, a file, moves and an engine."""
        kind = games.load(values["game"])
        if "position" in values:
            values = {**values, **kind.position_options(values["position"])}
        setup = cls.read(values)
        if setup.engine:
            if setup.vs == "human":
                raise GameError("An engine takes the computer's seat: it cannot join two players.")
            if not issubclass(kind, Engines):
                raise GameError(f"{kind.title} cannot seat an engine.")
            kind.check_engine(setup.engine)
        paths = [values[flag.key] for flag in flags.files([kind]) if flag.key in values]
        if paths:
            setup = setup.from_file(paths[0], int(GAME_NUMBER.read(values)))
        elif GAME_NUMBER.key in values:
            formats = flags.file_formats(games.every())
            raise OptionError(GAME_NUMBER.key, f"It needs a {formats} file to choose from.")
        if text := values.get("moves"):
            setup = replace(setup, opening=(*setup.opening, *split_moves(kind.create({}), text)))
        return setup

    def for_another_like(self, game: AnyGame) -> Setup:
        """This setup, with its lists as that game read them.

        A saved setup has them as they were typed, and its 1-3 may be from when that meant 1,3.
        """
        lists = [each.key for each in game.fields if each.is_a_list and each.key in game.options]
        return replace(self, options={**self.options, **{key: game.options[key] for key in lists}})

    def from_file(self, path: str, number: int = 1) -> Setup:
        """This setup, starting where a game in a file ends."""
        kind = games.file_format_of(self.game)
        transcripts = kind.read_file(path)
        if not 1 <= number <= len(transcripts):
            held = count(len(transcripts), "game")
            raise OptionError("game_number", f"There is no game {number}: the file holds {held}.")
        transcript = transcripts[number - 1]
        return replace(self, options=dict(transcript.options), opening=transcript.moves)


def default_level(game: str) -> str:
    return "expert" if games.load(game).solved else "medium"


def _read_seed(text: str) -> int | None:
    if not (text := text.strip()):
        return None
    if whole_number(text.removeprefix("-")) is None:
        raise OptionError("seed", f"{quote(text)} is not a whole number of up to 40 digits.")
    return int(text)


def _read_name(values: Mapping[str, str], player: int) -> str:
    name = legible(values.get(f"name{player}", ""))
    if len(name) > NAME_LENGTH:
        raise OptionError(f"name{player}", f"A name has at most {NAME_LENGTH} characters.")
    return name or f"Player {player}"


def _read_seconds(text: str) -> float | None:
    if not text.strip():
        return None
    seconds = positive_number(text, 3600)
    if seconds is None:
        raise OptionError("time", f"{quote(text)} is not a number of seconds above 0, up to 3600.")
    return seconds
