"""Rounds in which each pair plays the start twice, once from each side."""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from contextvars import Context
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from nim_tui.classroom.activity import ClassroomView
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.game_activity import GameActivity, stored_start
from nim_tui.classroom.overview import Choice, Standing, Step
from nim_tui.classroom.pairing import Entrant, pair_up
from nim_tui.classroom.places import AtGame, Place, Waiting
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.rows import ActivityRow, PairingRow
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.start import Start
from nim_tui.game import GameError
from nim_tui.play.championship import Championship
from nim_tui.text import count

WAIT_SECONDS = 30.0
"""How long a pupil who is left over waits for an opponent, before playing the computer."""
GAMES = 2


@dataclass(eq=False)
class Pairing:
    number: int
    round: int
    pupils: tuple[Pupil, ...]
    """The pupils in seat order. A pupil who is alone plays the computer."""
    winners: list[int | None] = field(default_factory=list)
    game: ClassGame | None = None
    """The pair's latest game, for as long as their round lasts."""

    @property
    def is_done(self) -> bool:
        return len(self.winners) >= GAMES

    @property
    def is_called_off(self) -> bool:
        """Whether a pupil was merged into another before its end. Nobody forfeits by that."""
        return not self.is_done and any(each.merged_into for each in self.pupils)

    def points(self, pupil: Pupil) -> float:
        return Championship(GAMES, tuple(self.winners)).points(self.pupils.index(pupil))

    def score(self, pupil: Pupil) -> str:
        return Championship(GAMES, tuple(self.winners)).score(self.pupils.index(pupil))

    def row(self, game: ClassGame) -> PairingRow:
        first, *second = (pupil.number for pupil in self.pupils)
        seats = (first, second[0] if second else None)
        games = (game.sheet.work, len(self.winners))
        return PairingRow(self.number, self.round, *seats, *games, *self.winners)


class Tournament(GameActivity):
    name, title = "tournament", "Tournament"
    mood_words: ClassVar = {Mood.DONE: "done", Mood.BUSY: "playing"}
    seats_pairs = True

    def __init__(self, classroom: ClassroomView, start: Start) -> None:
        super().__init__(classroom, start)
        self.pairings: list[Pairing] = []
        """The pairings of all the rounds so far."""
        self._seated: dict[Pupil, Pairing] = {}
        """Each pupil's pairing in this round."""
        self._left_over: Pupil | None = None
        self._timer: asyncio.Handle | None = None
        self._lingering: dict[Pupil, ClassGame] = {}
        """The pupils who are still looking at a game that is over."""

    @classmethod
    def restored(cls, classroom: ClassroomView, row: ActivityRow) -> Tournament:
        tournament = cls(classroom, stored_start(classroom, row))
        tournament.round = row.round
        everyone = classroom.register.everyone
        for own in list(classroom.recorder.database.read(PairingRow)):
            pupils = tuple(everyone[each] for each in (own.first, own.second) if each is not None)
            winners = [own.winner_1, own.winner_2][: own.games_over]
            pairing = Pairing(own.number, own.round, pupils, winners)
            tournament.pairings.append(pairing)
            if pairing.round == tournament.round and not pairing.is_called_off:
                pairing.game = tournament.stored_game(own.game, own.round, pupils)
                tournament._seated |= dict.fromkeys(pupils, pairing)
        return tournament

    def keep_work(self) -> None:
        for pairing in self.current:
            if pairing.game:
                pairing.game.keep()

    def begin(self) -> None:
        for pairing in self.current:
            assert pairing.game
            pairing.game.open(partial(self._hear, pairing))
            self._go_on_with(pairing)
        super().begin()

    def close(self) -> None:
        self._stop_waiting()
        for pairing in self.current:
            if pairing.game:
                pairing.game.close()
            pairing.game = None
        self._seated, self._lingering = {}, {}

    @property
    def current(self) -> list[Pairing]:
        return list(dict.fromkeys(self._seated.values()))

    # Seating

    def arrive(self, pupil: Pupil) -> None:
        if pairing := self._seated.get(pupil):
            self.classroom.refresh_screens(*pairing.pupils)
        elif self._left_over is None:
            self._left_over = pupil
            # An empty context, or the timer would keep the pupil's whole app alive.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(WAIT_SECONDS, self._seat, pupil, context=Context())
        elif self._left_over is not pupil:
            self._seat(self._left_over, pupil)

    def depart(self, pupil: Pupil) -> None:
        self._lingering.pop(pupil, None)
        if pupil is self._left_over:
            self._stop_waiting()
        if pairing := self._seated.get(pupil):
            self.classroom.refresh_screens(*pairing.pupils)

    def remove(self, pupil: Pupil) -> None:
        self.depart(pupil)
        pairing = self._seated.get(pupil)
        if pairing and pairing.is_called_off:
            self._call_off(pairing)
        elif pairing:
            self._go_on_with(pairing)

    def _call_off(self, pairing: Pairing) -> None:
        """Cut the game short, and find the other pupil a new opponent."""
        assert pairing.game
        pairing.game.close()
        pairing.game.sheet.cut_short()
        pairing.game = None
        for pupil in pairing.pupils:
            del self._seated[pupil]
            self._lingering.pop(pupil, None)
            if pupil.is_here:
                self.arrive(pupil)
        self.classroom.refresh_screens(*pairing.pupils)

    def is_awaited(self, pupil: Pupil) -> bool:
        game = self.game_to_settle(pupil)
        return game is not None and len(game.pupils) > 1

    def note_stuck(self, pupil: Pupil) -> None:
        if game := self.game_to_settle(pupil):
            game.keep(is_begun=True)

    def note_name(self, pupil: Pupil) -> None:
        pairing = self._seated.get(pupil)
        if pairing and pairing.game and len(pairing.pupils) > 1:
            pairing.game.table.name_seats(*(each.short_name for each in pairing.pupils))
            pairing.game.table.announce("")

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._left_over = self._timer = None

    def _seat(self, *pupils: Pupil) -> None:
        self._stop_waiting()
        pairing = Pairing(len(self.pairings), self.round, pupils)
        self.pairings.append(pairing)
        self._seated |= dict.fromkeys(pupils, pairing)
        self._go_on_with(pairing)

    def next_round(self) -> None:
        """Pair the pupils who are here. A game that is not over gives no points."""
        points = self._points()
        has_met: dict[Pupil, set[int]] = defaultdict(set)
        for pairing in self.pairings:
            for pupil in pairing.pupils:
                has_met[pupil] |= {each.number for each in pairing.pupils}
        alone = Counter(each.pupils[0] for each in self.pairings if len(each.pupils) == 1)
        present = self.classroom.present
        entrants = [
            Entrant(each.number, points[each], has_met[each], alone[each]) for each in present
        ]
        recorder = self.classroom.recorder
        with recorder.together():
            self.close()
            recorder.close_results()
            self.round += 1
            recorder.keep(*self.own_rows())
            for numbers in pair_up(entrants):
                self._seat(*(self.classroom.pupils[number] for number in numbers))
        self.classroom.refresh_screens(*self.classroom.pupils.values())

    # Playing

    def _go_on_with(self, pairing: Pairing) -> None:
        """Start the pair's next game, if one is due. A removed pupil's opponent wins the rest."""
        if not pairing.is_done and (pairing.game is None or pairing.game.is_over):
            self._lay(pairing)
        staying = [seat for seat, each in enumerate(pairing.pupils) if not each.is_removed]
        if len(staying) < len(pairing.pupils) and pairing.game and not pairing.game.is_over:
            pairing.game.table.settle(staying[0] if staying else None)
        self.classroom.refresh_screens(*pairing.pupils)

    def _lay(self, pairing: Pairing) -> None:
        pupils, is_first = pairing.pupils, not pairing.winners
        if len(pupils) > 1:
            names = (pupils[0].short_name, pupils[1].short_name)
            setup = self.start.for_two(names, first_starts=is_first)
        else:
            setup = self.start.for_one(f"{pairing.number} {is_first}", starts=is_first)
        if pairing.game:
            pairing.game.stop_telling()
        pairing.game = self.new_game(setup, pairing.round, pupils)
        pairing.game.open(partial(self._hear, pairing))

    def _hear(self, pairing: Pairing, game: ClassGame, has_ended: bool) -> None:
        if has_ended:
            pairing.winners.append(game.winner)
            for pupil in pairing.pupils:
                if pupil.is_here:
                    self._lingering.setdefault(pupil, game)
        game.keep()
        self.classroom.recorder.keep(pairing.row(game))
        self.classroom.note(*pairing.pupils)
        if has_ended:
            self._go_on_with(pairing)
            if not self.unfinished:
                self.classroom.refresh_screens(*self.classroom.present)

    def game_to_settle(self, pupil: Pupil) -> ClassGame | None:
        pairing = self._seated.get(pupil)
        return pairing.game if pairing and not pairing.is_done else None

    def settle(self, game: ClassGame, winner: int | None) -> None:
        if game is not self.game_to_settle(game.pupils[0]):
            raise GameError("That game has just ended by itself.")
        game.table.settle(winner)

    # A pupil's screen

    def place_of(self, pupil: Pupil) -> Place:
        pairing = self._seated.get(pupil)
        if pairing is None:
            words = "If nobody comes within half a minute, you play the computer."
            return Waiting("Get ready", f"You play the next pupil to arrive. {words}")
        if game := self._lingering.get(pupil) or self.game_to_settle(pupil):
            return AtGame(game, self.chair_for)
        headline = f"Round {self.round} done"
        words = f"Your games went {pairing.score(pupil)}."
        if self.unfinished:
            return Waiting(headline, f"{words} Others are still playing.")
        standings = self.standings()
        place, _, points = next(each for each in standings if each.pupil is pupil)
        total = f"{points:g} {'point' if points == 1 else 'points'}"
        return Waiting(
            headline, f"{words} With {total}, your place is {place} of {len(standings)}."
        )

    def caption(self, pupil: Pupil) -> str:
        pairing = self._seated.get(pupil)
        if pairing is None:
            return ""
        is_latest = self._lingering.get(pupil, pairing.game) is pairing.game
        number = GAMES if pairing.winners and is_latest else 1
        return f"Round {self.round}, game {number} of {GAMES}"

    def notice(self, pupil: Pupil) -> str:
        game = self.game_to_settle(pupil)
        opponent = game.opponent_of(pupil) if game else None
        if opponent and not opponent.is_here:
            return f"{opponent.short_name} has dropped. Wait a little, or ask the teacher."
        return ""

    def onward_words(self, pupil: Pupil) -> str:
        if pupil not in self._lingering:
            return ""
        return "Next game" if self.game_to_settle(pupil) else "Done"

    def go_on(self, pupil: Pupil) -> None:
        self._lingering.pop(pupil, None)
        self.classroom.refresh_screens(pupil)

    # For the console

    @property
    def heading(self) -> str:
        return f"{self.title}, round {self.round}"

    @property
    def seating_number(self) -> int:
        return self.round

    def ending_warnings(self) -> list[str]:
        cleared = "The standings will be cleared; the record keeps every game."
        return [*super().ending_warnings(), cleared]

    def next_step(self) -> Step:
        return Step("Next round", self._confirm_next_round)

    def _confirm_next_round(self) -> Choice | None:
        if not self.classroom.present:
            raise GameError("Nobody is here to pair.")
        if not self.unfinished:
            self.next_round()
            return None
        tables = count(self.unfinished, "table is", "tables are")
        return Choice(
            f"Start round {self.round + 1}?",
            [Step("Yes, start it", self.next_round, "y")],
            f"{tables} still playing. Their games will be recorded as unfinished."
            " To give one a result first, choose it and press e.",
        )

    def steps_about(self, pupil: Pupil) -> list[Step]:
        game = self.game_to_settle(pupil)
        return [Step("Settle their game", partial(self._ask_who_wins, game), "e")] if game else []

    def _ask_who_wins(self, game: ClassGame) -> Choice:
        names = [*map(self.classroom.shown_name, game.pupils), "The computer"]
        steps = [
            Step(f"{names[0]} wins", partial(self.settle, game, 0), "1"),
            Step(f"{names[1]} wins", partial(self.settle, game, 1), "2"),
            Step("A draw", partial(self.settle, game, None), "3"),
        ]
        return Choice("Settle the game", steps)

    @property
    def unfinished(self) -> int:
        return sum(1 for pairing in self.current if not pairing.is_done)

    def _points(self) -> dict[Pupil, float]:
        points: dict[Pupil, float] = defaultdict(float)
        for pairing in self.pairings:
            for pupil in pairing.pupils if pairing.winners else ():
                points[pupil.merged_into or pupil] += pairing.points(pupil)
        return points

    def standings(self) -> list[Standing]:
        points = self._points()
        ranked = sorted(self.classroom.attending, key=lambda pupil: -points[pupil])
        places: dict[float, int] = {}
        return [
            Standing(places.setdefault(points[pupil], place), pupil, points[pupil])
            for place, pupil in enumerate(ranked, 1)
        ]

    def groups(self) -> list[tuple[Pupil, ...]]:
        pairs = (
            tuple(each for each in pairing.pupils if not each.is_removed)
            for pairing in self.current
        )
        alone = [(pupil,) for pupil in self.classroom.attending if pupil not in self._seated]
        return [*filter(None, pairs), *alone]

    def report(self, pupil: Pupil) -> Report:
        pairing = self._seated.get(pupil)
        if pairing is None or pairing.game is None:
            return Report("not paired")
        game, score = pairing.game, pairing.score(pupil)
        if pairing.is_done:
            report = Report("done", Mood.DONE, headline=score)
        else:
            report = Report(f"game 2, {score}" if pairing.winners else "game 1", Mood.BUSY)
        report = report.at(game.table, game.seat_of(pupil), game.moved_at)
        return report._replace(opponent=game.opponent_of(pupil))
