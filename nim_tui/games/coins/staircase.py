"""Staircase Nim: move coins from one step to the step below."""

from collections.abc import Sequence
from random import Random

from nim_tui.game import OptionError
from nim_tui.games.coins.game import MOST_NAMED, Change, CoinGame, HiddenPile, coin_fields
from nim_tui.games.piles import LARGEST_PILE, Piles, read_piles
from nim_tui.games.two_part import FIRST, SECOND
from nim_tui.text import count, listing, quote

_MOST_STEPS, _MOST_COINS = 8, 60
_DEALS = {"small": (4, 4), "medium": (5, 6), "large": (7, 8)}
"""For each size of deal: its steps, and the most coins on one."""
_VERB = "(?:(?:i |you )?(?:move[ds]?|takes?|took) )?"
_COINS = rf"{SECOND}(?: coins?)?(?: down)?"


class Staircase(CoinGame):
    """A position is the number of coins on each step, from the lowest."""

    name = "staircase"
    title = noun = "Staircase Nim"
    fields = coin_fields(
        "Coins", f"Type the coins on 1 to {_MOST_STEPS} steps, from the lowest, such as 2 1 4 3."
    )
    notation = "Type the step and how many coins."
    pitch = "Move any number of coins from one step to the step below."
    tagline = "Move coins down a step"
    emblem = """
        ........f.f
        ....f.f.f.f
        ....f.f.www
        f.f.wwwwWWW
        wwwwWWWWWWW
        WWWWWWWWWWW
    """
    ascii_emblem = ("       OOO", "   OO _|", "O __|")
    position_help = "the coins on each step, such as 2 1 4 3 (default a small deal)"
    position_example = "staircase 2 1 4 3"
    wordings = (
        rf"{_VERB}{_COINS} (?:from|off) (?:step )?{FIRST}",
        rf"(?:from )?step {FIRST}[:,]? {_VERB}{_COINS}",
    )
    questions = ("Which step?", "How many from step {}?")
    board = "stairs"
    keeps_last_move = True
    place_noun = "step"
    move_rules = "Move any number of coins from one step to the step below. From step 1 they leave."
    disguise = "Each odd step is a pile"
    why_it_is_nim = "Coins on an even step count for nothing, like matches that have been taken."
    on_growth = "If a pile grows because coins land on it, move just as many on down."
    example_start = "2 1 4 3"

    def read_start(self, text: str, *, any_size: bool) -> tuple[int, ...]:
        most = LARGEST_PILE if any_size else _MOST_COINS
        coins = read_piles(text, 0, most, noun="a count")
        if not any_size and (len(coins) > _MOST_STEPS or sum(coins) > _MOST_COINS):
            found = f"{quote(text)} is {count(sum(coins), 'coin')} on {count(len(coins), 'step')}"
            allowed = f"at most {_MOST_COINS} coins, on at most {_MOST_STEPS} steps"
            raise OptionError("position", f"{found}: give {allowed}.")
        return coins

    def deal(self, size: str, rng: Random) -> tuple[int, ...]:
        steps, most = _DEALS[size]
        return tuple(rng.randint(1, most) for _ in range(steps))

    def piles(self, position: Piles) -> list[HiddenPile]:
        return [HiddenPile(2 * at + 1, coins) for at, coins in enumerate(position.sizes[::2])]

    def second_for(self, first: int, amount: int) -> int:
        return amount

    def amount_of(self, first: int, second: int) -> int:
        return second

    def feeder(self, pile: HiddenPile) -> int:
        return pile.place + 1

    def growth(self, position: Piles) -> Change | None:
        if not position.last_move:
            return None
        step, coins = self.parts(position.last_move)
        return None if step % 2 else Change(step - 1, coins)

    # Moves

    def firsts(self, position: Piles) -> Sequence[int]:
        return [step for step, coins in enumerate(position.sizes, 1) if coins]

    def seconds(self, position: Piles, first: int) -> range:
        is_a_step = 1 <= first <= len(position.sizes)
        return range(1, position.sizes[first - 1] + 1) if is_a_step else range(0)

    def count_moves(self, position: Piles) -> int:
        """A step may come to hold more coins than a range can count."""
        return sum(position.sizes)

    def change(self, sizes: list[int], move: str) -> None:
        step, coins = self.parts(move)
        sizes[step - 1] -= coins
        if step > 1:
            sizes[step - 2] += coins

    def why_not_first(self, position: Piles, first: int) -> str:
        if 1 <= first <= len(position.sizes):
            return f"Step {first} has no coins."
        return f"There is no step {first}. The top one is step {len(position.sizes)}."

    def why_not_second(self, position: Piles, first: int, second: int) -> str:
        if not second:
            return "Move at least 1 coin."
        return f"You cannot move {second}: step {first} has only {position.sizes[first - 1]}."

    # In words

    def example_move(self, position: Piles) -> str:
        step = self.firsts(position)[-1]
        return self.spell(step, min(position.sizes[step - 1], 2))

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        step, coins = self.parts(move)
        way = "down from" if step > 1 else "off"
        return f"{'moved' if past else 'move'} {count(coins, 'coin')} {way} step {step}"

    def move_brief(self, position: Piles, move: str) -> str:
        step, coins = self.parts(move)
        return f"{coins} from step {step}"

    def position_phrase(self, position: Piles) -> str:
        steps = self.firsts(position)
        if not 0 < len(steps) <= MOST_NAMED:
            return count(sum(position.sizes), "coin") if steps else "no coins"
        return listing([f"{position.sizes[step - 1]} on step {step}" for step in steps])

    def position_words(self, position: Piles) -> list[str]:
        steps = enumerate(position.sizes, 1)
        return [f"Step {step} has {count(coins, 'coin')}." for step, coins in steps]
