"""A playthrough and the championship around it, as they are saved."""

from dataclasses import dataclass

from nim_tui import games
from nim_tui.game import IllegalMove, Transcript
from nim_tui.play.playthrough import ENDINGS, Playthrough, without_endings
from nim_tui.play.setup import Setup


@dataclass(frozen=True)
class Record:
    """All that is saved of one game. Against the computer, seat 0 is the human's."""

    setup: Setup
    options: dict[str, str]
    """The game's options with its start written in."""
    moves: tuple[str, ...]
    """The opening, the moves played, then any that were undone."""
    ply: int
    lead: int
    """The seat of player 1."""
    earlier: tuple[int | None, ...] = ()
    """The winning seats of the championship's earlier games."""
    skipped_from: int | None = None
    helped: bool = False
    """Whether a hint, the coach or an undo was used."""

    # The rest follows from the above. It is kept so that lists and stats need not replay games.
    over: bool = False
    winner: int | None = None
    """The seat that won."""
    series_open: bool = False
    """Whether the game is over while its championship goes on."""
    chances: int = 0
    """The human's turns against the computer on which a safe move was known to exist."""
    found: int = 0
    """How many of those were answered with a safe move."""

    @property
    def turns(self) -> int:
        return len(without_endings(self.moves[: self.ply]))

    def replay(self) -> Playthrough:
        """Play the game again, checking every move. Raises GameError if the record is invalid."""
        opening = len(self.setup.opening)
        game = games.load(self.setup.game).create(self.options)
        playthrough = Playthrough(game, self.moves[:opening])
        for move in self.moves[opening:]:
            if move in ENDINGS:
                playthrough.end(move)
            else:
                playthrough.replay(move)
        if not opening <= self.ply <= len(self.moves) or self.lead not in (0, 1):
            raise IllegalMove("The saved game does not fit its moves.")
        playthrough.ply = self.ply
        playthrough.skipped_from = self.skipped_from
        return playthrough

    def transcript(self) -> Transcript:
        """The game as far as it stands, for writing to a file."""
        playthrough, names = self.replay(), self.setup.seat_names
        moves = without_endings(playthrough.moves[: playthrough.ply])
        return Transcript(
            self.options, moves, (names[self.lead], names[1 - self.lead]), playthrough.outcome
        )
