"""A move and its verdict on one line."""

from nim_tui.play.playthrough import AGREED_DRAW, ENDINGS, SETTLED, Playthrough
from nim_tui.table.remarks import Remark
from nim_tui.text import sentence
from nim_tui.ui.boards.move_list import ListedMove
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.lines import Line, Span, cells, fill, flow, row, spread, width_of


def remark_line(remark: Remark, width: int, deed_width: int = 0, *, latest: bool = True) -> Line:
    """A move, then its badge after `deed_width`. The detail is cut first, then the move."""
    deed = [Span(remark.deed, "text" if latest else "soft")]
    verdict = _badge(remark)
    if verdict:
        detailed = row(verdict, [Span(remark.detail, "soft")] if remark.detail else [])
    else:
        detailed = [Span(sentence(remark.detail), "soft")]
    aligned, close = max(deed_width, cells(remark.deed)) + 2, cells(remark.deed) + 1
    for column, words in ((aligned, detailed), (close, detailed), (aligned, verdict)):
        if column + width_of(words) <= width:
            return [*fill(deed, column), *words]
    return spread(deed, verdict, width)


def remark_lines(remarks: list[Remark], width: int, *, may_wrap: bool = False) -> list[Line]:
    """A line for each remark, with the badges in one column and the last remark brightest."""
    if may_wrap:
        bare = [row([Span(remark.deed)], _badge(remark)) for remark in remarks]
        if any(width_of(line) > width for line in bare):
            return [part for line in bare for part in flow(line, width)]
    column = max((cells(remark.deed) for remark in remarks), default=0)
    return [remark_line(each, width, column, latest=each is remarks[-1]) for each in remarks]


def _badge(remark: Remark) -> Line:
    """A move's badge: how it ended the game if it did, and otherwise its verdict."""
    if remark.finish:
        return [badge(remark.finish, "bad" if remark.safe is False else "gold")]
    if remark.safe is None:
        return []
    return [badge(remark.verdict.ljust(len("Safe move")), "good" if remark.safe else "bad")]


def listed_move(
    playthrough: Playthrough, index: int, name: str, ink: str, remark: Remark
) -> ListedMove:
    move = playthrough.moves[index]
    if move in SETTLED.values():
        return ListedMove("Teacher", "settled it", "soft")
    if move in ENDINGS:
        return ListedMove(name, "draw" if move == AGREED_DRAW else "resigned", ink)
    words = playthrough.game.move_brief(playthrough.positions[index], move)
    return ListedMove(name, words, ink, remark.safe, ends_the_game=bool(remark.finish))
