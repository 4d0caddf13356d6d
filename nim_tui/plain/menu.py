"""Choosing a game."""

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.plain import switches
from nim_tui.plain.choice import numbered_games, read_choice
from nim_tui.plain.console import Console
from nim_tui.plain.menu_help import menu_help
from nim_tui.plain.topics import read_topic
from nim_tui.play.search_pool import SearchPool
from nim_tui.store import Store
from nim_tui.store.settings import Settings
from nim_tui.study.topic import Topic
from nim_tui.table import Table


def choose(console: Console, store: Store, pool: SearchPool, settings: Settings) -> Table | Topic:
    def understand(line: str) -> Table | Topic | None:
        word = line.lower()
        if word in ("continue", "resume"):
            saved = store.unfinished()
            if saved is None:
                raise GameError("There is no unfinished game. Choose a game to start one.")
            return Table.resume(saved, store, pool)
        if word in ("help", "?"):
            console.say(*menu_help())
        elif word == "stats":
            console.say(*store.stats().lines())
        elif switches.is_switch(word):
            console.say(switches.flip(settings, word))
        else:
            return read_topic(line) or Table(read_choice(line), pool, [store])
        return None

    numbered = [f"{number} {name}" for number, name in numbered_games().items()]
    names = ", ".join([*numbered, *list(games.GAMES)[len(numbered) :]])
    console.say(f"Choose a game: {names}. Enter alone starts {games.load(games.DEFAULT).title}.")
    if saved := store.peek_unfinished():
        console.say(f"Type continue to go on with {games.load(saved.record.setup.game).title}.")
    console.say(
        "Options may follow, as in: nim 3 4 5 easy. Type help for all of them.",
        "Or type learn for the lessons, daily for today's five puzzles, puzzles, or quit.",
    )
    while (chosen := console.ask(understand)) is None:
        pass
    return chosen
