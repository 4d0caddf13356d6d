"""Nim with all its options, and take-away, which is Nim with one pile and a take limit.

A take set, no repeats and counting up each have a board of their own, so `create` gives them to
other classes. Those are imported late, to keep the launch short.
"""

from collections.abc import Mapping
from random import Random

from nim_tui.game import ON
from nim_tui.games.nim.rules import TAKE_SET, FormulaNim
from nim_tui.games.nim.take_away import COUNT_UP, NO_REPEAT, FormulaTakeAway


class Nim(FormulaNim):
    @classmethod
    def create(
        cls, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> FormulaNim:
        if not TAKE_SET.read(options):
            return cls(options, rng, any_size=any_size)
        from nim_tui.games.nim.take_set import NimWithATakeSet

        return NimWithATakeSet(options, rng, any_size=any_size)


class TakeAway(Nim, FormulaTakeAway):
    @classmethod
    def create(
        cls, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> FormulaNim:
        counts_up, bars_repeats = COUNT_UP.read(options) == ON, NO_REPEAT.read(options) == ON
        if not (counts_up or bars_repeats or TAKE_SET.read(options)):
            return cls(options, rng, any_size=any_size)
        from nim_tui.games.nim import counting_up, no_repeats, take_set

        kind: type[FormulaTakeAway] = counting_up.RaceWithALimit
        if bars_repeats:
            kind = counting_up.RaceWithNoRepeats if counts_up else no_repeats.NoRepeats
        elif TAKE_SET.read(options):
            kind = counting_up.RaceWithATakeSet if counts_up else take_set.TakeAwayWithATakeSet
        return kind(options, rng, any_size=any_size)
