"""The player's record, as plain values, as JSON data and as text."""

import time
from dataclasses import asdict, dataclass, field
from enum import Enum

from nim_tui import games
from nim_tui.text import count

_CHART_ROWS = 5


@dataclass(frozen=True)
class Results:
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws


@dataclass(frozen=True)
class StatsRow:
    game: str
    level: str
    """A level, or "engine"."""
    unhelped: Results
    helped: Results

    @property
    def title(self) -> str:
        return games.load(self.game).title


@dataclass(frozen=True)
class SafeMoves:
    found: int = 0
    chances: int = 0

    @property
    def share(self) -> float | None:
        """The share found, from 0 to 1, or None if there was never a safe move to find."""
        return self.found / self.chances if self.chances else None

    def words(self) -> str:
        if not self.chances:
            return "none to find yet"
        # Rounded down, so that 100% means every one.
        return f"{self.found} of {self.chances} ({100 * self.found // self.chances}%)"


@dataclass(frozen=True)
class Point:
    """The safe moves of a run of games."""

    played_at: float
    """When the last game of the run was played."""
    games: int
    found: int
    chances: int

    @property
    def share(self) -> float:
        return self.found / self.chances


class Fill(Enum):
    """How much of one row of the chart a bar takes up."""

    EMPTY = 0
    HALF = 1
    FULL = 2


_TEXT_BARS = {Fill.EMPTY: "  ", Fill.HALF: "..", Fill.FULL: "##"}


@dataclass(frozen=True)
class Stats:
    """All but `two_player` and `unfinished` are of finished games against the computer."""

    rows: tuple[StatsRow, ...] = ()
    streak: int = 0
    best_streak: int = 0
    safe: SafeMoves = field(default_factory=SafeMoves)
    safe_helped: SafeMoves = field(default_factory=SafeMoves)
    trend: tuple[Point, ...] = ()
    """The unhelped safe moves over time, oldest first."""
    two_player: int = 0
    """Finished games between two people."""
    unfinished: int = 0
    streak_is_a_record: bool = False
    """Whether the streak is longer than any before it."""

    def data(self) -> dict[str, object]:
        """What `stats --json` prints. Scripts rely on these names."""
        return {
            "results": [asdict(row) for row in self.rows],
            "streak": {"current": self.streak, "best": self.best_streak},
            "safe_moves": {"unhelped": _shared(self.safe), "helped": _shared(self.safe_helped)},
            "trend": [_shared(point) for point in self.trend],
            "two_player": self.two_player,
            "unfinished": self.unfinished,
        }

    @property
    def chart_title(self) -> str:
        played = count(sum(point.games for point in self.trend), "game")
        return f"Safe moves over {played}, oldest first"

    def chart(self, height: int) -> list[tuple[int, list[Fill]]]:
        """The trend as bars, from the top: each row's percentage, and what each bar fills of it.

        There are no rows until there are two points to compare.
        """
        if len(self.trend) < 2:
            return []
        halves = [round(point.share * height * 2) for point in self.trend]
        rows = []
        for row in range(height, 0, -1):
            halves_below = 2 * (row - 1)
            fills = [Fill(max(0, min(bar - halves_below, 2))) for bar in halves]
            rows.append((100 * row // height, fills))
        return rows

    def lines(self) -> list[str]:
        """The stats as lines of ASCII, for a fixed-width font."""
        if self.rows:
            parts = [self._table(), self._summary(), self._chart(), self._others()]
        else:
            welcome = [
                "No finished games against the computer yet.",
                "Start one with `nim-tui`, and your wins and streaks will show here.",
            ]
            parts = [welcome, self._others()]
        return [line.rstrip() for part in parts if part for line in ("", *part)][1:]

    def _table(self) -> list[str]:
        def cells(*values: object) -> str:
            return "".join(f"{value:>8}" for value in values)

        title_width, level_width = games.longest_title() + 2, 8
        heading = "Against the computer".ljust(title_width + level_width)
        lines = [
            f"{heading}{'On your own':>24}  {'With hints or undo':>24}",
            f"{'Game':{title_width}}{'Level':{level_width}}"
            + "  ".join([cells("Won", "Lost", "Drawn")] * 2),
        ]
        for row in self.rows:
            both = (cells(r.wins, r.losses, r.draws) for r in (row.unhelped, row.helped))
            lines.append(f"{row.title:{title_width}}{row.level:{level_width}}" + "  ".join(both))
        return lines

    def _summary(self) -> list[str]:
        lines = [
            f"Winning streak: {self.streak} (best {self.best_streak})",
            f"Safe moves found on your own: {self.safe.words()}",
        ]
        if self.safe_helped.chances:
            lines.append(f"Safe moves found with hints or undo: {self.safe_helped.words()}")
        return lines

    def _chart(self) -> list[str]:
        rows = self.chart(_CHART_ROWS)
        if not rows:
            return []
        first, last = (_day(self.trend[end].played_at) for end in (0, -1))
        lines = [self.chart_title]
        for percent, fills in rows:
            lines.append(f"{percent:>4}% |{''.join(_TEXT_BARS[fill] for fill in fills)}")
        lines.append(f"{'+':>7}{'--' * len(self.trend)}")
        lines.append(" " * 7 + (first if first == last else f"{first} to {last}"))
        return lines

    def _others(self) -> list[str]:
        counts = {"Two-player games": self.two_player, "Unfinished games": self.unfinished}
        return [f"{label}: {number}" for label, number in counts.items() if number]


def _shared(moves: SafeMoves | Point) -> dict[str, object]:
    return {**asdict(moves), "share": None if moves.share is None else round(moves.share, 4)}


def _day(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment))
