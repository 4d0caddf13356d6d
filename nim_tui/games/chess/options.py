"""The options of chess."""

from nim_tui.game import Field

FEN = Field(
    "fen",
    "Start (FEN)",
    help="A position to start from.",
    blank="the usual start",
    gives_start=True,
    flag_help="a chess position",
    example='"FEN"',
)
# Only a PGN file sets this one: see `ChessPosition.unclaimed`.
UNCLAIMED = Field("unclaimed", "Plies without draws", span=(0, 10**5), blank="none")
