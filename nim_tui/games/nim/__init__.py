"""Nim with all its options, and take-away, which is Nim with one pile and a take limit.

A take set has no formula and a board of its own, so `create` gives it to another class. That one
is imported late, to keep the launch short.
"""

from collections.abc import Mapping
from random import Random

from nim_tui.games.nim.rules import TAKE_SET, FormulaNim
from nim_tui.games.nim.take_away import FormulaTakeAway


class Nim(FormulaNim):
    @classmethod
    def create(
        cls, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> FormulaNim:
        if not TAKE_SET.read(options):
            return cls(options, rng, any_size=any_size)
        from nim_tui.games.nim.take_set import WITH_A_TAKE_SET

        return WITH_A_TAKE_SET[cls.name](options, rng, any_size=any_size)


class TakeAway(Nim, FormulaTakeAway):
    pass
