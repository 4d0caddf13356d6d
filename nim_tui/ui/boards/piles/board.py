"""The board for games of piles: choose a pile, choose an amount, see it marked, confirm."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.reactive import var

from nim_tui.game import IllegalMove
from nim_tui.games.piles import BOARD_PILE, PileGame, Piles
from nim_tui.play.playthrough import ENDINGS, Playthrough
from nim_tui.text import sentence
from nim_tui.ui.boards.base import Board, Frames
from nim_tui.ui.boards.piles.bundles import arrange, draw_bundles
from nim_tui.ui.boards.piles.rows import BURN_STEPS, PileView, Spot, draw_pile, fit
from nim_tui.ui.boards.piles.sprites import MATCHES, SLIM_MATCHES, Sprite, marbles
from nim_tui.ui.kit.art import large, lit_matches
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    button,
    centre,
    centre_block,
    centred,
    clip,
    first_to_fit,
    flow,
    indent,
    middle,
    row,
    width_of,
)

_BURN_SECONDS = 0.25


class MatchesBoard(Board):
    key_help = (
        ("↑ ↓", "Choose a pile. WASD and hjkl work as arrows."),
        ("← →", "Mark fewer or more. Home marks one, End the most."),
        ("digits", "The pile (if there are several), then the amount."),
        ("mouse", "Click one to mark it and those beyond. Click again to take them."),
    )
    pile_names: ClassVar[str | tuple[str, ...]] = "123456"

    position: var[Piles]
    cursor = var(0, init=False)
    amount = var(0, init=False)
    """How many are marked. A typed amount may be more than is allowed."""
    hover: var[Spot | None] = var(None, init=False)

    watch_cursor = watch_amount = watch_hover = Board._changed

    def sprites(self, pile: int) -> tuple[Sprite, ...]:
        return SLIM_MATCHES if self.appearance.terminal.ascii else MATCHES

    @property
    def game(self) -> PileGame:
        assert isinstance(self.playthrough.game, PileGame)
        return self.playthrough.game

    # The selection

    def show(self, playthrough: Playthrough, ply: int) -> None:
        super().show(playthrough, ply)
        sizes = self.position.sizes
        near = sorted(
            range(len(sizes)), key=lambda pile: (not sizes[pile], abs(pile - self.cursor))
        )
        self.cursor = near[0]
        last = playthrough.moves[ply - 1] if ply else ""
        self._taken = self.game.take(last) if last and last not in ENDINGS else (0, 0)

    def clear(self) -> bool:
        had, self.amount, self.hover = self.amount > 0, 0, None
        self._digits: str | None = None
        self._clicked_at: tuple[int, int, int, int] | None = None
        self._burning: tuple[int, int, int] | None = None
        return had

    def select(self, move: str) -> None:
        self.cursor, self.amount = self.game.take(move)

    @property
    def _most(self) -> int:
        return self.game.most(self.position, self.cursor)

    @property
    def _marked(self) -> int:
        """The amount, unless it is more than may be taken."""
        return self.amount if self.amount <= self._most else 0

    def press(self, key: Key) -> bool:
        if key.typed.isdecimal():
            self._type(int(key.typed))
            return True
        if key.name == ":":
            return True  # So that the notation, 2:17, can be typed without opening the line.
        self._digits = None
        leaps = {"pageup": 5, "pagedown": -5, "home": -self.amount, "end": self._most}
        if key.meaning in STEPS:
            across, down = STEPS[key.meaning]
            if down and len(self.position.sizes) > 1:
                self._next_pile(down)
            else:
                self._adjust(across - down)
        elif key.name in leaps:
            self._adjust(leaps[key.name])
        elif key.name == "backspace":
            self.amount //= 10
            self._digits = str(self.amount)
        elif key.meaning == "enter":
            self._confirm()
        else:
            return False
        return True

    def reminders(self) -> list[Command]:
        return [
            Command("↑↓", "pile", rank=4 * (len(self.position.sizes) > 1)),
            Command("←→", "mark", rank=4),
            Command("enter", "take", self._confirm),
        ]

    def briefing(self) -> str:
        return self.game.instructions()[0].paragraphs[0]

    def _type(self, digit: int) -> None:
        piles = len(self.position.sizes)
        if self._digits is None and piles > 1:
            self.amount = 0
            if not 1 <= digit <= piles:
                raise IllegalMove(f"There is no pile {digit}. Choose a pile from 1 to {piles}.")
            self.cursor, self._digits = digit - 1, ""
            self._check(1)
        else:
            self._digits = f"{self._digits or ''}{digit}"[-4:]
            self.amount = int(self._digits)
            self._check(self.amount)

    def _check(self, amount: int) -> None:
        self.game.read_move(self.position, self.game.spell(self.cursor, amount))

    def _next_pile(self, step: int) -> None:
        sizes = self.position.sizes
        ring = [(self.cursor + step * away) % len(sizes) for away in range(1, len(sizes) + 1)]
        self.cursor = next((pile for pile in ring if sizes[pile]), self.cursor)
        self.amount = min(self.amount, self._most)

    def _adjust(self, by: int) -> None:
        was, self._digits = self.amount, None
        self.amount = min(max(was + by, 1), self._most)
        if by == 1 and self.amount <= was:
            self._check(self.amount + 1)

    def _confirm(self) -> None:
        if not self.amount:
            self._check(1)
            self.amount = 1
            return
        amount, self.amount = self.amount, self._marked
        self.chosen(self.game.spell(self.cursor, amount))

    def pick(self, target: object) -> None:
        if not isinstance(target, Spot) or not self.active:
            return
        self._digits = None
        size = self.position.sizes[target.pile]
        same_pile, self.cursor = target.pile == self.cursor, target.pile
        if target.match is None or target.match >= size:
            self.amount = self.amount if same_pile else 0
        elif same_pile and self.amount == size - target.match:
            self._confirm()
        else:
            self.amount = 0
            self._check(size - target.match)
            self.amount = size - target.match

    def options_after_click(self, target: object) -> dict[str, str]:
        if not isinstance(target, Spot) or target.match is None or not self.game.binary:
            return {}
        sizes = list(self.position.sizes)
        sizes[target.pile] = target.match + 1
        return self.game.position_options(" ".join(map(str, sizes)))

    def target_at(self, x: int, y: int) -> object:
        """The coach regroups the pile at the first click, so the second is known by its place."""
        again, self._clicked_at = self._clicked_at == (x, y, self.cursor, self.amount), None
        if again and self.coach and self.amount:
            return Spot(self.cursor, self.position.sizes[self.cursor] - self.amount)
        target = super().target_at(x, y)
        if isinstance(target, Spot) and target.match is not None:
            amount = self.position.sizes[target.pile] - target.match
            self._clicked_at = (x, y, target.pile, amount)
        return target

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.stop()
        target = super().target_at(event.x, event.y) if self.active and not self.coach else None
        self.hover = target if isinstance(target, Spot) else None

    def on_leave(self) -> None:
        self.hover = None

    def controls(self, width: int) -> Line:
        if not self._marked:
            ways = (f"Mark {self.game.unit[1]} with → or a click", "Mark with → or a click")
            return first_to_fit(width - 2, *([Span(words, "soft")] for words in ways))
        words = self.game.move_words(self.position, self.game.spell(self.cursor, self.amount))
        steppers = row(
            *(button(sign, partial(self._adjust, by)) for sign, by in (("−", -1), ("+", 1)))
        )
        full, short = (
            button(label, self._confirm, main=True)
            for label in (sentence(words), f"Take {self.amount}")
        )
        return first_to_fit(width, row(steppers, full), row(steppers, short)) or short

    def afterglow(self, move: str) -> Frames:
        if not self.coach:
            for step in range(BURN_STEPS):
                self._burning = (*self.game.take(move), step)
                yield _BURN_SECONDS / BURN_STEPS
            self._burning = None

    # Drawing

    @property
    def _slots(self) -> tuple[int, ...]:
        """On the setup screen Nim's piles show their empty places too, to be clicked on."""
        sizes = self.game.start.sizes
        return (BOARD_PILE,) * len(sizes) if self.preview and self.game.binary else sizes

    def _views(self) -> list[PileView]:
        views = []
        for pile, size in enumerate(self.position.sizes):
            view = PileView(pile, self.pile_names[pile], size, self._slots[pile])
            if pile == self.cursor:
                marked = self._marked
                view = view._replace(cursor=self.active or marked > 0, marked=marked)
            if self.hover and self.hover.pile == pile and self.hover.match is not None:
                amount = size - self.hover.match
                view = view._replace(
                    hovered=amount * (amount <= self.game.most(self.position, pile))
                )
            if self._taken[0] == pile:
                view = view._replace(taken=self._taken[1])
            if self._burning and self._burning[0] == pile:
                view = view._replace(burning=self._burning[1], burnt=self._burning[2])
            views.append(view)
        return views

    def least_height(self, width: int, height: int) -> int:
        tally = bool(self.game.tally(self.position))
        return min(len(self.position.sizes) + 3 * self.coach + 3 * tally, height)

    def draw(self, width: int, height: int) -> Sequence[Line]:
        if self.headline.text and not any(self.position.sizes) and not self._burning:
            return middle(self._banner(width, height), height)
        tried = self._marked if self.coach else 0
        tally = self.game.tally(self.position.less(self.cursor, tried))
        below: list[Line] = [[], centre([Span(tally, "text bold")], width)] if tally else []
        if self.coach and not self.game.outcome(self.position):
            return self._coached(width, height, below[height < 14 :])
        slots, name = self._slots, max(map(len, self.pile_names))
        fitted = fit(self.sprites(0), slots, name, width, height - len(below))
        if fitted is None and below:
            below = below[1:] if height > len(slots) else []
            fitted = fit(self.sprites(0), slots, name, width, height - len(below))
        if fitted is None:
            return middle(centred([Span(self._counts(), "text bold")], width), height)
        lines: list[Line] = []
        for view in self._views():
            sprite = self.sprites(view.pile)[fitted.scale]
            lines += [[]] * (fitted.spacing if lines else 0)
            lines += draw_pile(view, sprite, fitted, not self.appearance.terminal.ascii)
        lines = [*indent(lines, (width - width_of(lines[0])) // 2), *below]
        # An odd spare line goes above, unless the heads are small enough to leave their own.
        return middle(lines, height + (sprite.height != 2))

    def _counts(self) -> str:
        """The position in words, where there is no room to draw it."""
        parts = [
            f"{name}: {view.size}" + f" → {view.size - view.marked}" * bool(view.marked)
            for view in self._views()
            for name in ["› " * view.cursor + view.name]
        ]
        return "   ".join(parts)

    def _banner(self, width: int, height: int) -> list[Line]:
        text, ink, _ = self.headline
        solid = self.appearance.terminal.ascii
        ways = [
            (scale, parts, decked)
            for decked in ((False,) if solid or ink.startswith("bad") else (True, False))
            for scale in (2, 1)
            for parts in ([text], text.rsplit(" ", 1))
        ]
        for scale, parts, decked in ways:
            drawn = [large(part, scale, solid=solid) for part in parts]
            rows = [each for part in drawn for each in ("", *part)][1:]
            lines: list[Line] = [centre([Span(each, ink)], width) for each in rows]
            if decked and width_of(lit_matches(scale)[0]) > width - 4:
                continue
            if decked:
                lines = [*centre_block(lit_matches(scale), width), *[[]] * scale, *lines]
            if all(drawn) and len(lines) < height - 1 and max(map(len, rows)) < width - 3:
                return lines
        return [centre([self.headline], width)]

    def _coached(self, width: int, height: int, below: list[Line]) -> list[Line]:
        game, views = self.game, self._views()
        text_width = min(width - 2, 110)
        # Room is kept for the position's own words, so that marking never moves the picture.
        now = self._explanation()
        room = sum(len(flow([part], text_width)) for part in now if part.text)
        columns = arrange(
            self.sprites(0),
            game.start.sizes,
            game.group,
            game.binary,
            max(map(len, self.pile_names)),
            width,
            height - max(room, 2 + (height >= 14)) - len(below) - 2 * (height >= 30),
        )
        scale = columns.scale
        sprites = [None if scale is None else self.sprites(view.pile)[scale] for view in views]
        table = draw_bundles(views, sprites, columns, not self.appearance.terminal.ascii)
        lines = [*centre_block(table, width), *below]

        # As much of the explanation as fits: a line for each part, or run together, or cut down.
        said = self._trial() if self._marked else now
        facts, advice, note = ([part] if part.text else [] for part in said)
        spare = height - len(lines)
        for parts in (
            [facts, advice, note],
            [facts, row(advice, note)],
            [row(facts, advice, note)],
            [row(facts, advice)],
            [advice],
            [[span._replace(text=span.text.partition(":")[0]) for span in advice]],
        ):
            words = [line for part in parts if part for line in centred(part, width, text_width)]
            if len(words) <= spare:
                break
        if len(words) > spare:
            words = [centre(clip(advice, text_width), width)]
        gaps: list[Line] = [[]] * (spare > max(room, len(words)))
        above = (spare - max(room, len(words)) - len(gaps) + 1) // 2
        return [*[[]] * above, *lines, *gaps, *words]

    def _explanation(self) -> tuple[Span, Span, Span]:
        now = self.game.explain(self.position)
        assert now is not None
        return Span(now.facts), Span(now.advice, "text bold"), Span(now.note, "soft")

    def _trial(self) -> tuple[Span, Span, Span]:
        """What the coach says of the marked move."""
        game, position = self.game, self.position
        after = position.less(self.cursor, self.amount)
        outcome = game.outcome(after)
        then = None if outcome else game.explain(after)
        safe = then.move is None if then else outcome and outcome.winner == position.to_move
        facts = Span(then.facts if then else "That ends the game.")
        if safe:
            return facts, Span("This would be safe.", "good bold"), Span("")
        return facts, Span("This would not be safe.", "bad bold"), Span("")


class MarblesBoard(MatchesBoard):
    pile_names = ("Red", "Blue")

    def sprites(self, pile: int) -> tuple[Sprite, ...]:
        return marbles("blue" if pile else "red", self.appearance.fine)
