"""Past games, newest first: review one, go on with it, or delete it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.play.record import Record
from nim_tui.store import Saved, Unreadable
from nim_tui.study.review import Review
from nim_tui.table import Seating
from nim_tui.text import count, harmless
from nim_tui.ui.boards import Board, board_for
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    beside,
    blank,
    centred,
    exactly,
    fill,
    indent,
    middle,
    width_of,
)
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.kit.picker import Entry, LazyEntries, Picker
from nim_tui.ui.kit.scroll import BAR_WIDTH
from nim_tui.ui.kit.sizes import ROOMY_BODY, WIDE_WIDTH
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.list_screen import ListScreen

_BATCH = 100
_USUAL_TABLE, _WIDEST_TABLE, _WIDEST_PICTURE = 70, 87, 100
_PICTURE_LINES = 11
_START, _WIDEST_START = 2, 18
"""The index of the Start column, and the width that a wide table gives it."""


class Column(NamedTuple):
    head: str
    width: int
    from_width: int = 0
    """A table narrower than this leaves the column out."""


class HistoryScreen(ListScreen):
    introduction = "No games yet. Each one you play will be kept here."

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._columns = (
            Column("When", 13, from_width=70),
            Column("Game", games.longest_title() + 1),
            Column("Start", 9, from_width=46),
            Column("Against", 12, from_width=58),
            Column("Moves", 6, from_width=76),
            Column("Result", 0),
        )
        self._pictured: tuple[Saved | None, Board | None] = (None, None)
        self._load(0)

    def _load(self, index: int) -> None:
        number = self.navigator.store.count(listed=True)
        self._batches: dict[int, list[Saved | Unreadable]] = {}
        entries = LazyEntries(number, self._entry)
        self.picker = Picker(entries, max(min(index, number - 1), 0), clicks=2)

    def _game(self, index: int) -> Saved | Unreadable | None:
        """The game at `index`, or None if another terminal has deleted games since the count."""
        batch, at = divmod(index, _BATCH)
        if batch not in self._batches:
            self._batches = dict(list(self._batches.items())[-2:])
            self._batches[batch] = self.navigator.store.page(batch * _BATCH, _BATCH, listed=True)
        return self._batches[batch][at] if at < len(self._batches[batch]) else None

    def _entry(self, index: int) -> Entry:
        if isinstance(self._game(index), Saved):
            return Entry("", self._open)
        return Entry("A game that cannot be read", self._delete)

    def _readable(self) -> Saved:
        saved = self._game(self.picker.index)
        try:
            if isinstance(saved, Saved):
                saved.record.replay()
                return saved
        except GameError as error:
            raise GameError(f"This game cannot be opened. {error}") from None
        raise GameError("This game cannot be read.")

    def _open(self) -> None:
        saved = self._readable()
        if saved.record.over:
            self._review()
        else:
            self.navigator.resume(saved)

    def _review(self) -> None:
        record = self._readable().record
        if not record.over:
            way = self.appearance.worded("Press Enter to go on with it.", "Open it to go on.")
            raise GameError(f"The review opens when the game is over. {way}")
        self.navigator.show_review(Review(record))

    def _delete(self) -> None:
        def delete(game: int) -> None:
            self.navigator.store.delete(game)
            self._load(self.picker.index)

        if saved := self._game(self.picker.index):
            entry = Entry("Delete it", partial(delete, saved.id), key="y")
            self.dialogs.ask("Delete this game?", [entry], _cost_of_deleting(saved))

    def heading(self) -> Heading:
        return Heading("Past games", aside=count(len(self.picker.entries), "game"))

    def commands(self) -> list[Command]:
        choose, enter, back = super().commands()
        if not self.picker.entries:
            return [back]
        return [
            choose,
            enter._replace(on_touch=True),  # A first tap only shows the game's picture.
            Command("v", "review", self._review, 4),
            Command("x", "delete", self._delete, 3),
            Command("delete", "delete", self._delete, shown=False),
            back,
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        if not self.picker.entries:
            return super().paint(width, height)
        air = blank(when=height >= ROOMY_BODY)
        message = centred([self.message], width) if self.message.text else air
        rows, across = height - len(air) - len(message), min(width - 2, _WIDEST_TABLE)
        if width >= WIDE_WIDTH and not self.appearance.touch:
            across = max(min(width // 2, across), _USUAL_TABLE)
            room = min(width - across - 4, _WIDEST_PICTURE)
            table = [fill(line, across) for line in self._listing(across, rows)]
            lines = beside(table, self._picture(room, min(rows, room // 2)), 2)
            across += room + 2
        elif air:
            below = max(_PICTURE_LINES, rows // 2)
            lines = exactly(rows - below, self._listing(across, rows - below))
            lines += self._picture(across, below)
        else:
            lines = self._listing(across, rows)
        return [*air, *indent(exactly(rows, lines), (width - across) // 2), *message]

    def _listing(self, width: int, height: int) -> list[Line]:
        columns = enumerate(self._columns)
        widths = {at: column.width for at, column in columns if max(width, 0) >= column.from_width}
        if width >= _WIDEST_TABLE:
            widths[_START] = _WIDEST_START

        def paint_game(index: int, room: int, chosen: bool) -> Line:
            saved = self._game(index)
            if not isinstance(saved, Saved):
                return self.picker.plain_row(index, room, chosen)
            spans, start = _facts(saved), Span("  ")
            if chosen:
                lit = "accent reverse bold"
                spans, start = [Span(span.text, lit) for span in spans], Span("› ", lit)
            return _in_columns(start, spans, widths, room)

        heads = [Span(column.head, "soft bold") for column in self._columns]
        head = _in_columns(Span("  "), heads, widths, width - BAR_WIDTH)
        return [head, *self.picker.lines(width, height - 1, paint_game)]

    def _picture(self, width: int, height: int) -> list[Line]:
        inner, rows, board = width - CARD_EDGES, height - 2, self._board()
        if board is None:
            words = centred([Span("This game cannot be opened.", "soft")], inner)
            return card(exactly(rows, middle(words, rows)), width)
        title = "Where it ended" if board.over else "Where it stands"
        if not board.history:
            title = "How it began"
        lines = [[Span(text, ink) for text, ink, _ in line] for line in board.draw(inner, rows)]
        return card(exactly(rows, lines), width, title)

    def _board(self) -> Board | None:
        """The chosen game as it stands, or as it began if nothing is left of it."""
        saved = self._game(self.picker.index)
        if not isinstance(saved, Saved):
            return None
        if saved is not self._pictured[0]:
            self._pictured = (saved, None)
            with suppress(GameError):
                playthrough = saved.record.replay()
                board = board_for(playthrough.game)(self, playthrough, preview=True)
                seating = Seating.of(saved.record)
                board.facing = seating.facing()
                board.colours = (SEATS[seating.seat_of(1)], SEATS[seating.seat_of(2)])
                if board.is_bare:
                    board.show(playthrough, 0)
                self._pictured = (saved, board)
        return self._pictured[1]


def _cost_of_deleting(saved: Saved | Unreadable) -> str:
    if isinstance(saved, Saved) and saved.record.over and Seating.of(saved.record).counts_in_stats:
        return "It will no longer count in your stats."
    return "It cannot be brought back."


def _in_columns(start: Span, spans: Sequence[Span], widths: dict[int, int], room: int) -> Line:
    """A row of the spans whose indexes are in `widths`. The last takes the room that is left."""
    line = [start]
    *others, last = widths
    for at in others:
        span = spans[at]
        line += [*fill([span], widths[at] - 1, span.ink), Span(" ", span.ink)]
    return [*line, *fill([spans[last]], room - width_of(line), spans[last].ink)]


def _facts(saved: Saved) -> list[Span]:
    record, seating = saved.record, Seating.of(saved.record)
    return [
        Span(time.strftime("%d %b %H:%M", time.localtime(saved.played_at)), "soft"),
        Span(games.load(record.setup.game).title),
        Span(_start(record)),
        Span(seating.opponent, "soft"),
        Span(f"{record.turns:>5}", "soft"),
        _result(record, seating),
    ]


def _start(record: Record) -> str:
    fields, options = games.load(record.setup.game).fields, record.options
    if piles := [options.get(field.key, "") for field in fields if field.positional]:
        return harmless(" ".join(piles))
    is_given = any(options.get(field.key) for field in fields if field.gives_start)
    return "custom" if is_given or record.setup.opening else "usual"


def _result(record: Record, seating: Seating) -> Span:
    if not record.over:
        return Span("Unfinished", "accent")
    if record.winner is None:
        return Span("Draw")
    winner, loser = seating.name(record.winner), seating.name(1 - record.winner)
    if winner.is_reader:
        ink = "good bold"
    elif loser.is_reader:
        ink = "bad"
    else:
        ink = SEATS[record.winner]
    return Span(winner.does("win"), ink)
