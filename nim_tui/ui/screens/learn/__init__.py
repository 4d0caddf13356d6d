"""The list of lessons, and the board on which a lesson or a puzzle is worked."""
