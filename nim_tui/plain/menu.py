"""Choosing a game."""

from __future__ import annotations

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.plain import switches
from nim_tui.plain.choice import read_choice
from nim_tui.plain.console import Console
from nim_tui.play.search_pool import SearchPool
from nim_tui.store import Store
from nim_tui.store.settings import Settings
from nim_tui.table import Table

HELP = (
    "Type a game, then any position and options. For example: nim 3 4 5 easy last loses",
    "Positions: nim 3 4 5, or nim piles 4 for a random deal; take-away 21; red-blue 5 8.",
    'In chess: fen "FEN" or pgn FILE to start from, and engine COMMAND for a UCI engine.',
    "Levels: easy, medium, hard, expert.",
    "Two players: friend. To name them: friend name1 Ann name2 Bo",
    "Who starts: first human, first computer, first random, or first auto.",
    "Rules: last wins, last loses, max-take 3.",
    "A championship: best-of 3.",
    'The computer: depth 4, time 0.5, seed 7. Moves to play first: moves "1:2 3:1"',
    "continue: go on with your latest unfinished game.",
    "stats: your record.",
    switches.HELP,
    "quit: leave.",
)


def choose(console: Console, store: Store, pool: SearchPool, settings: Settings) -> Table:
    def understand(line: str) -> Table | None:
        word = line.lower()
        if word in ("continue", "resume"):
            saved = store.unfinished()
            if saved is None:
                raise GameError("There is no unfinished game. Choose a game to start one.")
            return Table.resume(saved, store, pool)
        if word in ("help", "?"):
            console.say(*HELP)
        elif word == "stats":
            console.say(*store.stats().lines())
        elif switches.is_switch(word):
            console.say(switches.flip(settings, word))
        else:
            return Table(read_choice(line), pool, [store])
        return None

    names = ", ".join(f"{number} {name}" for number, name in enumerate(games.TITLES, 1))
    console.say(f"Choose a game: {names}. Enter alone starts Nim.")
    if saved := store.peek_unfinished():
        console.say(f"Type continue to go on with {games.TITLES[saved.record.setup.game]}.")
    console.say("Options may follow, as in: nim 3 4 5 easy. Type help for all of them, or quit.")
    while (table := console.ask(understand)) is None:
        pass
    return table
