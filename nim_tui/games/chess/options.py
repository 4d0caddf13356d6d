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
    goes_on_with=("w", "b"),
)
# Only a PGN file sets these: see `ChessPosition.unclaimed` and `Chess.read_recorded_move`.
UNCLAIMED = Field("unclaimed", "Plies without draws", span=(0, 10**5), blank="none")
PASSES = Field("passes", "Recorded passes", "no", choices={"no": "no", "yes": "yes"})
