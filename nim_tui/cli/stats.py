"""`nim-tui stats`: the player's record."""

import json

from nim_tui.cli.parser import Parser
from nim_tui.cli.store import opened_store


def run(words: list[str]) -> int:
    parser = Parser("stats [--json]", "Show your record against the computer.")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.read(words)
    with opened_store() as store:
        stats = store.stats()
    print(json.dumps(stats.data()) if arguments.json else "\n".join(stats.lines()))
    return 0
