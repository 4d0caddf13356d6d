"""Chess in words: estimates and the instructions."""

from nim_tui.game import Section

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
# Each phrase holds from its loss in centipawns upward. A guess cannot name the piece itself.
_SWINGS = (
    (1200, "throws the game away"),
    (750, "drops about a queen's worth"),
    (430, "drops about a rook's worth"),
    (250, "drops about a knight's worth"),
    (150, "drops about two pawns"),
    (70, "drops about a pawn"),
    (0, "gives up a little"),
)


def estimate_words(estimate: int) -> str:
    size, way = abs(estimate), "ahead" if estimate > 0 else "behind"
    pawns = (size + 50) // 100
    if size < 40:
        return "about level"
    if size < 80:
        return f"slightly {way}"
    if pawns == 1:
        return f"about a pawn {way}"
    return f"about {_NUMBERS[pawns - 2]} pawns {way}" if pawns < 10 else f"far {way}"


def swing_words(loss: int) -> str:
    return next(words for least, words in _SWINGS if max(loss, 0) >= least)


INSTRUCTIONS = (
    Section(
        "The aim",
        (
            "White moves first. A king that is attacked is in check, and must get out of it at"
            " once. If it cannot, that is checkmate, and its side has lost. No move may leave"
            " your own king in check.",
        ),
    ),
    Section(
        "The pieces",
        ("A piece captures by moving onto an enemy piece. Only the knight jumps.",),
        (
            "K  king    one square in any direction",
            "Q  queen   any distance, straight or diagonally",
            "R  rook    any distance, straight",
            "B  bishop  any distance, diagonally",
            "N  knight  two squares one way, then one sideways",
            "   pawn    one forward, or two on its first move;",
            "           it captures one diagonally forward",
        ),
    ),
    Section(
        "Special moves",
        (
            "Castling: the king goes two squares toward a rook, and the rook hops over it. Neither"
            " may have moved, the squares between them must be empty, and the king may not be in"
            " check, cross an attacked square or land on one.",
            "En passant: a pawn that has just gone two squares may be captured by a pawn beside"
            " it, as if it had gone only one.",
            "Promotion: a pawn that reaches the last rank becomes a queen, a rook, a bishop or a"
            " knight, as you choose.",
        ),
    ),
    Section(
        "Draws",
        (
            "The game is drawn when the player to move has no legal move and is not in check"
            " (stalemate), when the same position occurs for the third time, after fifty moves"
            " each with no capture and no pawn move, or when too few pieces are left for any"
            " checkmate. Nobody has to claim these. Two players may also agree a draw, and a"
            " player may resign.",
        ),
    ),
    Section(
        "Typing a move",
        ("Give the piece and where it goes, or just the two squares.",),
        (
            "e4     e2e4    a pawn to e4",
            "Nf3    g1f3    a knight to f3",
            "exd5   e4d5    the pawn on the e-file captures on d5",
            "Rad1   a1d1    of two rooks, the one on the a-file",
            "O-O    e1g1    castle kingside; O-O-O is queenside",
            "e8=Q   e7e8q   promote to a queen",
        ),
    ),
    Section(
        "How the computer plays",
        (
            "It tries moves and replies as far ahead as its time allows, and judges where they"
            " lead by the pieces, their freedom, the pawns and the safety of the kings. The lower"
            " levels look less far and misjudge on purpose.",
            "Chess is not solved, so a move is called safe or bad only when a checkmate is proved."
            " Anything else is an estimate, counted in pawns.",
        ),
        about_strategy=True,
    ),
)
