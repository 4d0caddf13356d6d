"""A finished game, or a file of games, as a list of moves with their verdicts."""

from nim_tui.game import EVERY_TERM, GameError, Vocabulary, whole_number
from nim_tui.plain.console import Console
from nim_tui.plain.loop import Loop
from nim_tui.study.game_file import GameFile
from nim_tui.study.review import Review
from nim_tui.text import count, quote

_PAGE = 20


def tell(console: Console, loop: Loop, review: Review, vocabulary: Vocabulary = EVERY_TERM) -> None:
    """Tell each move as soon as its verdict is in, so that a long search shows its progress."""
    told = 0

    def catch_up() -> None:
        nonlocal told
        while told < review.last and review.analyses.analysis(told + 1) is not None:
            remark = review.remark(told)
            number = review.playthrough.move_number(told)
            working = "" if remark.safe else review.working(told, vocabulary)
            console.say(f"Move {number}: {remark}", working)
            told += 1

    loop.run(review.search(loop.pool, catch_up))
    catch_up()
    if ending := review.ending():
        console.say("".join(ending))
    console.say(review.summary() if review.last else "The game has no moves.")


def browse(console: Console, loop: Loop, game_file: GameFile) -> None:
    listed = 0

    def show(index: int) -> None:
        review = game_file.review(index)
        console.say(f"{game_file.title(index)}.")
        tell(console, loop, review)

    def list_more() -> None:
        nonlocal listed
        first = listed % len(game_file)
        listed = min(first + _PAGE, len(game_file))
        for index in range(first, listed):
            console.say(f"Game {index + 1}: {game_file.title(index)}")

    def understand(line: str) -> None:
        number = whole_number(line)
        if line.lower() in ("", "list", "help", "?"):
            list_more()
        elif number and number <= len(game_file):
            show(number - 1)
        else:
            raise GameError(f"{quote(line)} is not a game from 1 to {len(game_file)}.")

    if len(game_file) == 1:
        show(0)
        return
    console.say(f"{game_file.name} holds {count(len(game_file), 'game')}.")
    list_more()
    while True:
        more = "more games" if listed < len(game_file) else "the games again"
        console.say(f"Type a game's number to review it, list for {more}, or quit.")
        console.ask(understand)
