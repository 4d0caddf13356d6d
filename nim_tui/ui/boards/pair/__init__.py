"""The board for Wythoff's game: two piles that can be marked together."""
